import { type ReactElement, useState } from 'react';
import type { OpenPupil } from '#contracts/safety/closing';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { newId } from '../../attendance/offline/post-sightings';

interface Props {
  pupil: OpenPupil;
  onClose: () => void;
}

export function StaysBackDialog({ pupil: { studentId, name }, onClose }: Props): ReactElement {
  const [id] = useState(newId);
  const [place, setPlace] = useState('');
  const save = useSave(
    ['issues'],
    () => api('POST /sightings', { body: { sightings: [{ id, studentId, kind: 'seen', place }] } }),
    t('{{name}} is recorded as staying back', { name }),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Is {{name}} at school now?', { name })}
      description={t(
        'Say so only if you or a colleague can see the child. The office is asked again in two hours.',
      )}
      action={t('{{name}} stays back', { name })}
      mutation={save}
      onClose={onClose}
    >
      <TextField
        label={t('Where, or with whom? (optional)')}
        maxLength={100}
        value={place}
        onChange={setPlace}
      />
    </ActionDialog>
  );
}
