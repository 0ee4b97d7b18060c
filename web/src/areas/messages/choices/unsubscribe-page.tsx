import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Mail, MailX, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '#domain/language';
import type { Mailing } from '#domain/messages/mailings';
import { Button, ButtonLink } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Skeleton } from '../../../components/loaded';
import { Outcome } from '../../../components/outcome';
import { api } from '../../../lib/api';
import { useReply } from '../../../lib/queries';

const NAMES: Record<Mailing, string> = {
  reminder: t('Morning reminder'),
  arrival: t('Arrival notice'),
  handovers: t('Every handover'),
  progress: t('Daily progress update'),
  closures: t('Holidays and closures'),
  notices: t('Notices from the school'),
  invitations: t('Invitations to Haazir'),
};

/** Where the link at the foot of optional mail leads. Only a tap changes anything. */
export default function UnsubscribePage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const client = useQueryClient();
  const queryKey = ['unsubscribe', token];
  const { data, error } = useReply(queryKey, 'POST /unsubscribe-links/view', {
    body: { token: token || 'none' },
  });
  const choose = useMutation({
    mutationFn: (subscribed: boolean) =>
      api('POST /unsubscribe-links/choose', { body: { token, subscribed } }),
    onSuccess: (chosen) => client.setQueryData(queryKey, chosen),
  });

  if (!data && error) {
    return (
      <Outcome icon={Unlink} tone="warn" title={t('Nothing was changed')}>
        <p>{error.message}</p>
        <ButtonLink to="/account/alerts">{t('Open your alert settings')}</ButtonLink>
      </Outcome>
    );
  }
  if (!data) {
    return (
      <Outcome icon={Mail} tone="neutral" title={t('Stop this mail?')}>
        <Skeleton rows={2} />
      </Outcome>
    );
  }
  const { mailing, subscribed } = data;
  return (
    <Outcome
      icon={subscribed ? Mail : MailX}
      tone={subscribed ? 'neutral' : 'good'}
      title={subscribed ? t('Stop this mail?') : t('This mail is stopped')}
    >
      <p>
        <b className="block text-lg">{NAMES[mailing]}</b>{' '}
        <span className="text-muted">
          {t('Alerts about a missing or absent child are not affected.')}
        </span>
      </p>
      <Button
        variant={subscribed ? 'primary' : 'secondary'}
        busy={choose.isPending}
        // The button turns into its opposite, which the second half of a double tap must not press.
        onClick={({ detail }) => detail < 2 && choose.mutate(!subscribed)}
      >
        {subscribed ? t('Stop it') : t('Send it to me again')}
      </Button>
      <Failure error={choose.error} unexplained={t('Your choice was not saved')} />
    </Outcome>
  );
}
