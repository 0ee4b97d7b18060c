import { type LucideIcon, Mail, MessageCircle, MessageSquareText, Phone } from 'lucide-react';
import { t } from '#domain/language';
import type { PhoneChannel } from '#domain/messages/pretend-phone';

export const APPS: Record<PhoneChannel, { name: string; icon: LucideIcon; empty: string }> = {
  whatsapp: {
    name: 'WhatsApp',
    icon: MessageCircle,
    empty: t('Alerts and notices come here by themselves, for those who have agreed to WhatsApp.'),
  },
  sms: {
    name: 'SMS',
    icon: MessageSquareText,
    empty: t('Alerts and sign-in codes come here by themselves.'),
  },
  mail: {
    name: t('Mail'),
    icon: Mail,
    empty: t(
      'Sign up, or mark a child absent whose parent said present. The mail will appear here by itself.',
    ),
  },
  voice: {
    name: t('Calls'),
    icon: Phone,
    empty: t('Haazir rings the family when a child is missing.'),
  },
};
