import { UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { DialogButton } from '../../../components/dialog-button';
import { lazyDialog } from '../../../components/lazy-dialog';

const AddChildDialog = lazyDialog(() => import('./add-child-dialog'));

export function AddChild({ first = false }: { first?: boolean }): ReactElement {
  const label = first ? t('Add a child') : t('Add another child');
  return (
    <DialogButton variant={first ? 'primary' : 'secondary'} icon={UserPlus} label={label}>
      {(close) => <AddChildDialog title={label} onClose={close} />}
    </DialogButton>
  );
}
