import { useMutation } from '@tanstack/react-query';
import { Bus, CirclePause, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { Monitoring } from '#contracts/safety/monitoring';
import { t } from '#domain/language';
import { ActionButton, Button } from '../../../components/button';
import { SOFT } from '../../../components/tones';
import { api } from '../../../lib/api';
import { cx } from '../../../lib/cx';
import { toastFailure } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { rich } from '../../../lib/rich';
import { useNow } from '../../../lib/time';
import { useManagesSchool } from '../../school/settings/queries';

interface Props {
  hold: Monitoring['holds'][number];
  onArrived: () => void;
}

export function HoldNotice({ hold, onArrived }: Props): ReactElement | null {
  const { id, className, absent, endsAt } = hold;
  const manages = useManagesSchool();
  const left = Math.floor((Date.parse(endsAt) - useNow(1_000)) / 1_000);
  const confirm = useMutation({
    mutationFn: () => api('POST /holds/:id/confirm', { params: { id } }),
    onSuccess: async ({ message }) => {
      toast.success(message);
      await refetchStale('issues');
    },
    onError: toastFailure(t('The messages are still held')),
  });
  if (left < 0) return null;
  return (
    <section
      aria-label={t('Messages held for {{className}}', { className })}
      className={cx('flex flex-wrap items-center gap-3 rounded-2xl border p-4', SOFT.warn)}
    >
      <div className="flex min-w-0 flex-1 basis-72 gap-3 leading-snug">
        <CirclePause size={22} />
        <div>
          <h2 className="font-bold">
            {t('{{absent}} pupils of {{className}} were marked absent at once', {
              absent,
              className,
            })}
          </h2>
          <p>
            {rich(
              'In case it is a slip or a late bus, messages to their families are held for another {{time}}.',
              {
                time: (
                  <b role="timer" className="tabular-nums">
                    {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
                  </b>
                ),
              },
            )}
            {!manages && ` ${t('The head or the office can end the hold sooner.')}`}
          </p>
        </div>
      </div>
      <div className="flex flex-wrap gap-2 *:flex-auto max-sm:w-full">
        <Button icon={Bus} onClick={onArrived}>
          {t('Mark {{className}} arrived', { className })}
        </Button>
        {manages && (
          <ActionButton variant="secondary" icon={Send} mutation={confirm}>
            {t('Send now')}
          </ActionButton>
        )}
      </div>
    </section>
  );
}
