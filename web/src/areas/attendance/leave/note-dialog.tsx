import { useMutation } from '@tanstack/react-query';
import { type ComponentType, type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { StudentDetail } from '#contracts/school/roster';
import { formatSpan } from '#domain/days';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { SpanFields } from '../../school/calendar/day-fields';

export interface NoteProps {
  student: StudentDetail;
  /** Takes the note's place once it is sent, if the child turns out to be missing. */
  WhenMissing: ComponentType<{ name: string; issueId: string; onClose: () => void }>;
}

export default function NoteDialog({
  student: { id, name, school },
  WhenMissing,
  onClose,
}: NoteProps & { onClose: () => void }): ReactElement {
  const [span, setSpan] = useState({ from: school.today, to: school.today });
  const [reason, setReason] = useState('');
  const send = useMutation({
    mutationFn: () =>
      api('POST /students/:id/leave-notes', { params: { id }, body: { ...span, reason } }),
    onSuccess: async ({ missingIssueId }) => {
      await refetchStale('attendance');
      if (missingIssueId) return;
      toast.success(t('Leave note sent'), {
        description: t('{{name}} is away {{span}}', { name, span: formatSpan(span) }),
      });
      onClose();
    },
  });
  if (send.data?.missingIssueId)
    return <WhenMissing name={name} issueId={send.data.missingIssueId} onClose={onClose} />;
  const errors = fieldErrors(send.error);
  return (
    <ActionDialog
      title={t('Leave note for {{name}}', { name })}
      description={t(
        'The teacher is told, and sees it on the register. It stands as your “absent” on each of these days.',
      )}
      action={t('Send to the school')}
      mutation={send}
      fields={['from', 'to', 'reason']}
      onClose={onClose}
    >
      <SpanFields value={span} min={school.today} errors={errors} onChange={setSpan} />
      <TextField
        label={t('Reason')}
        placeholder={t('Fever, or a family wedding')}
        required
        maxLength={200}
        error={errors.reason}
        value={reason}
        onChange={setReason}
      />
    </ActionDialog>
  );
}
