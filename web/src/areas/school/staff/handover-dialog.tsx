import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { StaffMember } from '#contracts/school/staff';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Failure } from '../../../components/failure';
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
        <Failure error={handOver.error} />
        <ActionButton variant="danger" mutation={handOver}>
          {t('Make {{name}} the head', { name })}
        </ActionButton>
      </Reauthenticate>
    </Dialog>
  );
}
