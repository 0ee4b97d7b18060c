import { useQuery, useQueryClient } from '@tanstack/react-query';
import { LockOpen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t, tAs } from '#domain/language';
import type { Side } from '#domain/marks';
import { ActionForm } from '../../../components/action-dialog';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { DayPicker } from '../../../components/day-picker';
import { Dialog } from '../../../components/dialog';
import { TextField } from '../../../components/field';
import { Loaded } from '../../../components/loaded';
import { StatusBadge } from '../../../components/status';
import { api } from '../../../lib/api';
import { refetchAdminLists, useAdminAction } from '../admin/queries';
import { serviceToday } from '../admin/service-time';

const MARK_NAMES = { school: t("School's mark"), parent: t("Parent's mark") };

interface Props {
  pupil: { id: string; name: string };
  onClose: () => void;
}

export function MarksDialog({ pupil, onClose }: Props): ReactElement {
  const [date, setDate] = useState(serviceToday);
  return (
    <Dialog
      title={pupil.name}
      description={t('An unlocked mark can be saved once more, and then locks again.')}
      onClose={onClose}
    >
      <DayPicker value={date} onChange={setDate} />
      <DayMarks key={date} id={pupil.id} date={date} />
    </Dialog>
  );
}

function DayMarks({ id, date }: { id: string; date: string }): ReactElement {
  const queryClient = useQueryClient();
  const [unlocking, setUnlocking] = useState<Side>();
  const [reason, setReason] = useState('');
  const params = { id, date };
  const queryKey = ['admin-marks', id, date];
  // Each look is audited, so this is fetched when the admin asks and never in the background.
  const marks = useQuery({
    queryKey,
    queryFn: async () => {
      const reply = await api('GET /admin/students/:id/marks/:date', { params });
      void refetchAdminLists();
      return reply;
    },
    staleTime: Infinity,
    gcTime: 0,
  });
  const unlock = useAdminAction(t('The mark was not unlocked'), async (side: Side) => {
    const body = { side, reason };
    const reply = await api('POST /admin/students/:id/marks/:date/unlock', { params, body });
    queryClient.setQueryData(queryKey, reply);
    setUnlocking(undefined);
    return { message: t('Mark unlocked') };
  });

  return (
    <Loaded query={marks} failure={tAs('attendance', 'The marks could not be loaded')} rows={2}>
      {({ items }) => (
        <>
          {items.length === 0 && (
            <p role="status" className="py-5 text-center text-muted">
              {t('Nothing was marked on this day. Choose another.')}
            </p>
          )}
          {items.map(({ side, status, locked, canUnlock }) => (
            <section
              key={side}
              aria-label={MARK_NAMES[side]}
              className="flex flex-col gap-3 rounded-xl border border-line p-3"
            >
              <div className="flex items-center justify-between gap-3">
                <div>
                  <h3 className="text-sm font-semibold">{MARK_NAMES[side]}</h3>
                  <StatusBadge status={status} />
                </div>
                {!locked && (
                  <Badge tone="info" icon={LockOpen}>
                    {t('Unlocked')}
                  </Badge>
                )}
                {canUnlock && unlocking !== side && (
                  <Button variant="secondary" icon={LockOpen} onClick={() => setUnlocking(side)}>
                    {t('Unlock')}
                  </Button>
                )}
              </div>
              {locked && !canUnlock && (
                <p className="text-sm text-muted">
                  {t('Parents can mark only today, so this one cannot be unlocked.')}
                </p>
              )}
              {unlocking === side && (
                <ActionForm
                  action={t('Unlock')}
                  cancel={t('Cancel')}
                  mutation={{ ...unlock, error: null, mutate: () => unlock.mutate(side) }}
                  onClose={() => setUnlocking(undefined)}
                >
                  <TextField
                    label={t('Reason')}
                    hint={t("Kept in the mark's history.")}
                    required
                    autoFocus
                    maxLength={300}
                    value={reason}
                    onChange={setReason}
                  />
                </ActionForm>
              )}
            </section>
          ))}
        </>
      )}
    </Loaded>
  );
}
