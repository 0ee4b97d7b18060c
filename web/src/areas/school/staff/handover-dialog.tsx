import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { StaffMember } from '#contracts/school/staff';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { restoreSession } from '../../../lib/session';
import { Reauthenticate } from '../../accounts/reauthentication/reauthenticate';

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
      toast.success(t('{{name}} is now the head', { name }));
      onClose();
      await refetchStale('school');
    },
  });
  return (
    <Dialog
      title={t('Hand the school over to {{name}}?', { name })}
      description={t(
        'They become the head, in charge of staff and settings, and you join the office. Only they can hand it back.',
      )}
      onClose={onClose}
    >
      <Reauthenticate>
        {handOver.error && <Notice tone="danger">{handOver.error.message}</Notice>}
        <Button variant="danger" busy={handOver.isPending} onClick={() => handOver.mutate()}>
          {t('Make {{name}} the head', { name })}
        </Button>
      </Reauthenticate>
    </Dialog>
  );
}
