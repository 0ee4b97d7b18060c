import type { ReactElement } from 'react';
import type { PassView } from '#contracts/safety/passes';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';

export function CancelButton({ pass }: { pass: PassView }): ReactElement {
  return (
    <DialogButton variant="quiet" label={t('Cancel this pass')}>
      {(close) => <CancelDialog pass={pass} onClose={close} />}
    </DialogButton>
  );
}

function CancelDialog({ pass, onClose }: { pass: PassView; onClose: () => void }): ReactElement {
  const cancel = useAction(
    ['gate'],
    () => api('POST /passes/:id/cancel', { params: { id: pass.id } }),
    { done: t('The pass is cancelled'), failure: t('The pass was not cancelled'), onDone: onClose },
  );
  return (
    <ActionDialog
      title={t('Cancel the pass for {{name}}?', { name: pass.studentName })}
      description={t('Its code stops working at once, and the child stays at school.')}
      action={t('Cancel the pass')}
      mutation={cancel}
      onClose={onClose}
    />
  );
}
