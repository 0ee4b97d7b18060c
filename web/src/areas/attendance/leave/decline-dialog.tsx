import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { SchoolNote } from '#contracts/attendance/leave';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { describeSpan } from '../../school/calendar/wording';

interface Props {
  note: SchoolNote;
  onClose: () => void;
}

export function DeclineDialog({ note, onClose }: Props): ReactElement {
  const [reason, setReason] = useState('');
  const decline = useMutation({
    mutationFn: () =>
      api('POST /leave-notes/:id/decline', {
        params: { id: note.id },
        body: { reason: reason.trim() || undefined },
      }),
    onSuccess: ({ message }) => {
      toast.success(message);
      onClose();
    },
    onSettled: () => refetchStale('attendance'),
  });
  return (
    <ActionDialog
      title={t('Decline leave for {{name}}?', { name: note.name })}
      description={t(
        '{{days}}. Days away count as absent, but leave in a register that is already taken stays. Declining raises no alert, and ends no search.',
        { days: describeSpan(note) },
      )}
      action={t('Decline the leave')}
      danger
      mutation={decline}
      onClose={onClose}
    >
      <TextField
        label={t('Reason')}
        hint={t('Optional. The family reads it.')}
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
    </ActionDialog>
  );
}
