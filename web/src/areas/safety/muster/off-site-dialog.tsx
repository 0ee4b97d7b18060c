import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { listed } from '../../../lib/words';

interface Props {
  musterId: string;
  pupils: { id: string; name: string }[];
  onClose: () => void;
}

export function OffSiteDialog({ musterId: id, pupils, onClose }: Props): ReactElement {
  // Fixed when the dialog opens, so that no pupil joins it unread.
  const [named] = useState(pupils);
  const [where, setWhere] = useState('');
  const body = { studentIds: named.map((pupil) => pupil.id), where };
  const save = useAction(
    ['day'],
    () => api('POST /musters/:id/off-site', { params: { id }, body }),
    { onDone: onClose },
  );
  return (
    <ActionDialog
      title={t('Known to be off site')}
      description={listed(named.map(({ name }) => name))}
      action={t('Record as off site')}
      mutation={save}
      onClose={onClose}
    >
      <TextField
        label={t('Where, and who says so?')}
        hint={t('Nobody will look for them in the building. It changes no mark.')}
        required
        maxLength={100}
        value={where}
        onChange={setWhere}
      />
    </ActionDialog>
  );
}
