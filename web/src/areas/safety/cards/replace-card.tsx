import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';

interface Props {
  pupil: { id: string; name: string };
  onDone: () => void;
}

export function ReplaceCard(props: Props): ReactElement {
  return (
    <DialogButton variant="secondary" label={t('Replace a lost card')}>
      {(close) => <ReplaceDialog {...props} onClose={close} />}
    </DialogButton>
  );
}

function ReplaceDialog({
  pupil: { id, name },
  onDone,
  onClose,
}: Props & { onClose: () => void }): ReactElement {
  const replace = useSave(
    [],
    () => api('POST /students/:id/card', { params: { id } }),
    t('The old card no longer works'),
    () => {
      onClose();
      onDone();
    },
  );
  return (
    <ActionDialog
      title={t("Replace {{name}}'s card?", { name })}
      description={t(
        'The old card stops working for good. A phone with no signal learns of it when it next has one.',
      )}
      action={t('Replace the card')}
      danger
      mutation={replace}
      onClose={onClose}
    />
  );
}
