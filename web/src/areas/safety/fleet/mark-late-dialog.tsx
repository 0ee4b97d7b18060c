import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { WatchedRun } from '#contracts/safety/fleet';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { EndsSearchNotice } from '../../attendance/marks/ends-search-notice';
import { PupilTicks } from './pupil-ticks';

export function MarkLateDialog({
  run,
  onClose,
}: {
  run: WatchedRun;
  onClose: () => void;
}): ReactElement {
  // Fixed when the dialog opens, so that no pupil joins the list unread.
  const [pupils] = useState(run.toMarkLate);
  const [ticked, setTicked] = useState(pupils);
  const mutation = useMutation({
    mutationFn: () =>
      api('POST /runs/:id/late-arrivals', {
        params: { id: run.id },
        body: { studentIds: ticked.map(({ studentId }) => studentId) },
      }),
    onSuccess: ({ marked }) => {
      toast.success(
        plural('{{count}} pupil is marked late', '{{count}} pupils are marked late', marked),
      );
      void refetchStale('buses', 'issues', 'attendance');
      onClose();
    },
  });
  return (
    <ActionDialog
      title={t('Mark them late')}
      description={t('These pupils were ticked off the bus, and are absent in the register.')}
      action={plural('Mark {{count}} pupil late', 'Mark {{count}} pupils late', ticked.length)}
      mutation={mutation}
      blocked={ticked.length === 0 ? t('There is nobody here to mark.') : undefined}
      onClose={onClose}
    >
      <PupilTicks pupils={pupils} ticked={ticked} onChange={setTicked} />
      <EndsSearchNotice names={ticked.flatMap(({ name, issueId }) => (issueId ? name : []))} />
    </ActionDialog>
  );
}
