import type { Channel } from '#domain/messages/channels';
import { t } from '#domain/language';

export const CHANNEL_NAMES: Record<Channel, string> = {
  mail: t('Email'),
  sms: t('SMS'),
  whatsapp: 'WhatsApp',
  voice: t('Calls'),
  push: t('Push'),
};
