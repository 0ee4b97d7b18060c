import { useMutation } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { StudentDetail } from '#contracts/roster';
import { formatSpan } from '#domain/days';
import { ActionDialog } from '../../components/action-dialog';
import { Button } from '../../components/button';
import { TextField } from '../../components/field';
import { api } from '../../lib/api';
import { fieldErrors } from '../../lib/api-error';
import { refetchStale } from '../../lib/query-client';
import { SpanFields } from '../calendar/day-fields';

export function WriteNote({ student }: { student: StudentDetail }): ReactElement | null {
  const [open, setOpen] = useState(false);
  const { attendanceEnabled, today } = student.school;
  const hasLeft = student.enrolments.every(({ lastDay }) => lastDay !== null && lastDay < today);
  if (!attendanceEnabled || hasLeft) return null;
  return (
    <>
      <Button variant="secondary" icon={FileText} onClick={() => setOpen(true)}>
        Write a leave note
      </Button>
      {open && <NoteDialog student={student} onClose={() => setOpen(false)} />}
    </>
  );
}

function NoteDialog({
  student: { id, name, school },
  onClose,
}: {
  student: StudentDetail;
  onClose: () => void;
}): ReactElement {
  const [span, setSpan] = useState({ from: school.today, to: school.today });
  const [reason, setReason] = useState('');
  const send = useMutation({
    mutationFn: () =>
      api('POST /students/:id/leave-notes', { params: { id }, body: { ...span, reason } }),
    onSuccess: async () => {
      await refetchStale('attendance');
      toast.success('Leave note sent', { description: `${name} is away ${formatSpan(span)}` });
      onClose();
    },
  });
  const errors = fieldErrors(send.error);
  return (
    <ActionDialog
      title={`Leave note for ${name}`}
      description="The teacher sees it on the register. It stands as your “absent” on each of these days."
      action="Send to the school"
      mutation={send}
      fields={['from', 'to', 'reason']}
      onClose={onClose}
    >
      <SpanFields value={span} min={school.today} errors={errors} onChange={setSpan} />
      <TextField
        label="Reason"
        placeholder="Fever, or a family wedding"
        required
        maxLength={200}
        error={errors.reason}
        value={reason}
        onChange={setReason}
      />
    </ActionDialog>
  );
}
