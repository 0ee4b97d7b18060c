import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { StaffMember } from '#contracts/school/staff';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';

export function RemoveDialog({
  member: { id, name },
  onClose,
}: {
  member: StaffMember;
  onClose: () => void;
}): ReactElement {
  const remove = useMutation({
    mutationFn: () => api('DELETE /staff/:id', { params: { id } }),
    onSuccess: () => {
      toast.success(t('{{name}} was removed', { name }));
      onClose();
    },
    onSettled: () => refetchStale('school', 'attendance'),
  });
  return (
    <ActionDialog
      title={t('Remove {{name}}?', { name })}
      description={t(
        'They are signed out at once. The registers that they took stay, under their name.',
      )}
      action={t('Remove')}
      danger
      mutation={remove}
      onClose={onClose}
    />
  );
}
