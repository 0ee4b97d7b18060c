import { useMutation } from '@tanstack/react-query';
import { Bus, CirclePause, Send } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { toast } from 'sonner';
import type { Monitoring } from '#contracts/safety/monitoring';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { SOFT } from '../../../components/tones';
import { api } from '../../../lib/api';
import { cx } from '../../../lib/cx';
import { refetchStale } from '../../../lib/query-client';
import { serverNow } from '../../../lib/server-clock';
import { useSession } from '../../../lib/session';
import { rich } from '../../../lib/rich';
import { managesSchool } from '../../school/settings/queries';

interface Props {
  hold: Monitoring['holds'][number];
  onArrived: () => void;
}

function useSecondsUntil(instant: string): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 1_000);
    return () => clearInterval(timer);
  }, []);
  return Math.floor((Date.parse(instant) - now) / 1_000);
}

export function HoldNotice({ hold, onArrived }: Props): ReactElement | null {
  const { id, className, absent, endsAt } = hold;
  const manages = managesSchool(useSession().user);
  const left = useSecondsUntil(endsAt);
  const confirm = useMutation({
    mutationFn: () => api('POST /holds/:id/confirm', { params: { id } }),
    onSuccess: async ({ message }) => {
      toast.success(message);
      await refetchStale('issues');
    },
    onError: (error) =>
      toast.error(t('The messages are still held'), { description: error.message }),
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
          <Button
            variant="secondary"
            icon={Send}
            busy={confirm.isPending}
            onClick={() => confirm.mutate()}
          >
            {t('Send now')}
          </Button>
        )}
      </div>
    </section>
  );
}
