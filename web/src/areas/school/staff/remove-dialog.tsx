import type { ReactElement } from 'react';
import type { StaffMember } from '#contracts/school/staff';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';

export function RemoveDialog({
  member: { id, name },
  onClose,
}: {
  member: StaffMember;
  onClose: () => void;
}): ReactElement {
  const remove = useAction(
    ['school', 'attendance'],
    () => api('DELETE /staff/:id', { params: { id } }),
    { done: t('{{name}} was removed', { name }), onDone: onClose },
  );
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
