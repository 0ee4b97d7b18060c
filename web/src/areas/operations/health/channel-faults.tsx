import type { ReactElement } from 'react';
import type { Channel } from '#domain/messages/channels';
import { plural, t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { useHealth } from '../admin/queries';
import { serviceMoment } from '../admin/service-time';

const NAMES: Record<Channel, string> = {
  mail: t('Mail'),
  sms: t('SMS'),
  push: t('Push'),
  whatsapp: 'WhatsApp',
  voice: t('Calls'),
};

/** Above every tab, since a provider that refuses us stops alerts in every school. */
export function ChannelFaults(): ReactElement {
  const { faults = [] } = useHealth().data ?? {};
  return (
    <>
      {faults.map(({ channel, reason, at, waiting, lost }) => (
        <Notice
          key={channel}
          tone={waiting > 0 ? 'danger' : 'warn'}
          title={
            waiting > 0
              ? t('{{channel}} is failing', { channel: NAMES[channel] })
              : t('{{channel}} failed in the last 24 hours', { channel: NAMES[channel] })
          }
        >
          <span className="block font-semibold wrap-anywhere">{reason}</span>{' '}
          {waiting > 0 &&
            plural(
              '{{count}} message is waiting, and goes once this is mended.',
              '{{count}} messages are waiting, and go once this is mended.',
              waiting,
            )}{' '}
          {lost > 0 &&
            plural(
              '{{count}} message was given up.',
              '{{count}} messages were given up.',
              lost,
            )}{' '}
          {t('Last tried: {{when}}.', { when: serviceMoment(at) })}
        </Notice>
      ))}
    </>
  );
}
