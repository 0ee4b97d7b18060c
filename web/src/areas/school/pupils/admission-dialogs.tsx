import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import { FormDialog } from '../../../components/form-dialog';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { ROSTER_PATH } from '../roster/paths';
import { useRosterChange } from '../roster/queries';
import { AskingDialog, useAskingChange } from './asking-dialog';

interface Props {
  pupil: StudentDetail;
  onClose: () => void;
}

export function JoiningDialog({ pupil: { id, name, enrolments }, onClose }: Props): ReactElement {
  const [joinedOn, setJoinedOn] = useState(enrolments[0]?.firstDay ?? '');
  const save = useAskingChange(
    { joinedOn },
    (sent, confirmed) =>
      api('PATCH /students/:id', { params: { id }, body: { ...sent, confirmed } }),
    t('Joining date saved'),
    onClose,
  );
  const error = fieldErrors(save.error).joinedOn;
  return (
    <AskingDialog
      title={t('When did {{name}} join?', { name })}
      description={t(
        'They are on the registers from this day, and earlier attendance can be imported back to it.',
      )}
      action={t('Save date')}
      change={save}
      errorIsShown={Boolean(error)}
      onClose={onClose}
    >
      <TextField
        required
        type="date"
        label={t('Joined on')}
        error={error}
        value={joinedOn}
        onChange={setJoinedOn}
      />
    </AskingDialog>
  );
}

export function DeleteDialog({ pupil: { id, name }, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const remove = useRosterChange(
    async () => {
      await api('DELETE /students/:id', { params: { id } });
      await navigate(ROSTER_PATH);
    },
    t('{{name}} deleted', { name }),
    onClose,
  );
  return (
    <FormDialog
      danger
      title={t('Delete {{name}}?', { name })}
      description={t(
        'This is for a pupil entered by mistake, who has no attendance and no linked parent. It cannot be undone.',
      )}
      action={t('Delete')}
      status={remove}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    />
  );
}
