import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { StaffMember } from '#contracts/staff';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import { api } from '../../lib/api';
import { refetchStale } from '../../lib/query-client';
import { restoreSession } from '../../lib/session';
import { Reauthenticate } from '../accounts/reauthenticate';

export function HandoverDialog({
  member: { id, name },
  onClose,
}: {
  member: StaffMember;
  onClose: () => void;
}): ReactElement {
  const handOver = useMutation({
    mutationFn: () => api('POST /staff/:id/handover', { params: { id } }),
    onSuccess: async () => {
      // The session holds the caller's role, which has just changed.
      await restoreSession();
      toast.success(`${name} is now the head`);
      onClose();
      await refetchStale('school');
    },
  });
  return (
    <Dialog
      title={`Hand the school over to ${name}?`}
      description="They become the head, in charge of staff and settings, and you join the office. Only they can hand it back."
      onClose={onClose}
    >
      <Reauthenticate>
        {handOver.error && <Notice tone="danger">{handOver.error.message}</Notice>}
        <Button variant="danger" busy={handOver.isPending} onClick={() => handOver.mutate()}>
          Make {name} the head
        </Button>
      </Reauthenticate>
    </Dialog>
  );
}
