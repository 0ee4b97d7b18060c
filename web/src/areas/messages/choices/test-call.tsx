import { useMutation, useQuery } from '@tanstack/react-query';
import { PhoneCall } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { describeCall, isHeard, isUnderWay } from '#domain/messages/calls';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';

export function TestCall({ numbers }: { numbers: string[] }): ReactElement {
  const ring = useMutation({
    mutationFn: (phone: string) => api('POST /account/test-call', { body: { phone } }),
  });
  const progress = useQuery({
    queryKey: ['test-call', ring.submittedAt],
    queryFn: () => api('GET /account/test-call'),
    enabled: ring.isSuccess,
    refetchInterval: ({ state }) => (!state.data || isUnderWay(state.data.status)) && 2000,
  });
  const status = (progress.data ?? ring.data)?.status;
  const isOn = status !== undefined && isUnderWay(status);
  return (
    <Section
      card
      title={t('Calls')}
      lead={t('An urgent alert may ring you from a foreign number. Try it, and save that number.')}
    >
      <div className="flex flex-wrap gap-2">
        {numbers.map((number) => (
          <Button
            key={number}
            variant="secondary"
            icon={PhoneCall}
            className="max-sm:w-full"
            busy={(ring.isPending || isOn) && ring.variables === number}
            disabled={ring.isPending || isOn}
            onClick={() => ring.mutate(number)}
          >
            {t('Ring me on {{number}}', { number })}
          </Button>
        ))}
      </div>
      <Failure error={ring.error} unexplained={t('The test was not sent')} />
      <div aria-live="polite" className="empty:hidden">
        {status && (
          <Notice tone={isOn ? 'neutral' : isHeard(status) ? 'good' : 'warn'}>
            {isHeard(status)
              ? t('Calls reach you, and your key was received.')
              : t('Test call: {{status}}.', { status: describeCall(status) })}
          </Notice>
        )}
      </div>
    </Section>
  );
}
