import { UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { lazyDialog } from '../../../components/lazy-dialog';

const AddChildDialog = lazyDialog(async () => (await import('./add-child-dialog')).AddChildDialog);

export function AddChild({ first = false }: { first?: boolean }): ReactElement {
  const [open, setOpen] = useState(false);
  const label = first ? t('Add a child') : t('Add another child');
  return (
    <>
      <Button
        variant={first ? 'primary' : 'secondary'}
        icon={UserPlus}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && <AddChildDialog title={label} onClose={() => setOpen(false)} />}
    </>
  );
}
