import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AlertSettings } from '#contracts/messages/choices';
import type { Reply } from '#contracts/routes';
import { TICKED_CHANNELS, type TickedChannel } from '#domain/messages/channels';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { ActionButton } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { api } from '../../../lib/api';
import { useSession } from '../../../lib/session';
import { useDemo } from '../../../lib/site';
import { listed } from '../../../lib/words';
import { CHANNEL_NAMES } from './channel-names';
import { numbersThat } from './whatsapp-box';

type Result = Reply<'POST /account/test-alert'>[TickedChannel];

const LACKS: Record<TickedChannel, string> = {
  mail: t('No email address'),
  whatsapp: t('No number has agreed to WhatsApp'),
  sms: t('No mobile number is saved'),
  push: t('No device has push on'),
};
// The server has only queued it, so nothing here says "sent".
const LOOKS = {
  queued: { tone: 'good', word: t('On its way') },
  'no-address': { tone: 'warn', word: t('Not sent') },
  off: { tone: 'neutral', word: t('Off') },
} as const;

export function TestAlert({ settings }: { settings: AlertSettings }): ReactElement {
  const { user } = useSession();
  const inboxUrl = useDemo()?.inboxUrl;
  const test = useMutation({
    mutationFn: async () => {
      const results = await api('POST /account/test-alert');
      const toAddress = (address?: string | null): string =>
        address ? t('To {{address}}', { address }) : t('To you');
      const to = {
        mail: toAddress(user?.email),
        whatsapp: toAddress(listed(numbersThat('agreed', settings))),
        sms: toAddress(listed(settings.numbers)),
        push: plural('To {{count}} device', 'To {{count}} devices', settings.devices),
      };
      const explain = (channel: TickedChannel): Record<Result, string> => ({
        queued: to[channel],
        'no-address': LACKS[channel],
        off:
          channel === 'sms' && !settings.smsIsOn
            ? t('Not set up on this service')
            : channel === 'whatsapp'
              ? LACKS.whatsapp
              : t('Unticked, so it carries only a missing child'),
      });
      const shown = TICKED_CHANNELS.filter((each) => each !== 'whatsapp' || settings.whatsappIsOn);
      return shown.map((channel) => ({
        channel,
        ...LOOKS[results[channel]],
        detail: explain(channel)[results[channel]],
      }));
    },
  });
  return (
    <div aria-live="polite" className="flex flex-col gap-3">
      <ActionButton variant="secondary" icon={Send} mutation={test} className="sm:self-start">
        {t('Send me a test alert')}
      </ActionButton>
      <Failure error={test.error} unexplained={t('The test was not sent')} />
      {test.data && (
        <>
          <ul aria-label={t('Test results')} className="divide-y divide-line">
            {test.data.map(({ channel, tone, word, detail }) => (
              <li key={channel} className="flex items-center justify-between gap-3 py-2">
                <p className="min-w-0 leading-snug">
                  <span className="block font-semibold">{CHANNEL_NAMES[channel]}</span>{' '}
                  <span className="text-sm text-muted">{detail}</span>
                </p>{' '}
                <Badge tone={tone}>{word}</Badge>
              </li>
            ))}
          </ul>
          <p className="text-sm text-muted">
            {inboxUrl
              ? t("In this demo, email and SMS land in the demo's inbox.")
              : t(
                  'If nothing comes within a minute, look in your spam folder and check Do Not Disturb.',
                )}
          </p>
        </>
      )}
    </div>
  );
}
