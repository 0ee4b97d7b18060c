import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { ROSTER_PATH } from '../roster/paths';
import { useRosterChange } from '../roster/queries';
import { AskingDialog, useAskingChange, type PupilDialogProps } from './asking-dialog';

export function JoiningDialog({
  pupil: { id, name, enrolments },
  onClose,
}: PupilDialogProps): ReactElement {
  const form = useFields({ joinedOn: enrolments[0]?.firstDay ?? '' });
  const save = useAskingChange(
    form.values,
    (sent, confirmed) =>
      api('PATCH /students/:id', { params: { id }, body: { ...sent, confirmed } }),
    t('Joining date saved'),
    onClose,
  );
  return (
    <AskingDialog
      title={t('When did {{name}} join?', { name })}
      description={t(
        'They are on the registers from this day, and earlier attendance can be imported back to it.',
      )}
      action={t('Save date')}
      change={save}
      fields={['joinedOn']}
      onClose={onClose}
    >
      <TextField
        required
        type="date"
        label={t('Joined on')}
        {...form.bind('joinedOn', save.error)}
      />
    </AskingDialog>
  );
}

export function DeleteDialog({ pupil: { id, name }, onClose }: PupilDialogProps): ReactElement {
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
    <ActionDialog
      danger
      title={t('Delete {{name}}?', { name })}
      description={t(
        'This is for a pupil entered by mistake, who has no attendance and no linked parent. It cannot be undone.',
      )}
      action={t('Delete')}
      cancel={t('Cancel')}
      mutation={remove}
      onClose={onClose}
    />
  );
}
