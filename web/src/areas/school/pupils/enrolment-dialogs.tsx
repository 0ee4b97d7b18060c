import type { ReactElement } from 'react';
import { addDays } from '#domain/days';
import { className } from '#domain/grades';
import { t, tAs } from '#domain/language';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { ClassField } from '../roster/class-field';
import { AskingDialog, useAskingChange, type PupilDialogProps } from './asking-dialog';
import { standingOf } from './standing';

/** To another class or, for a pupil who is withdrawn, back into the school. */
export function TransferDialog({
  pupil,
  readmit,
  onClose,
}: PupilDialogProps & { readmit: boolean }): ReactElement {
  const { id, name, school } = pupil;
  const { lastDay, coming } = standingOf(pupil);
  const joined = pupil.enrolments[0]?.firstDay;
  const earliest = readmit && lastDay ? addDays(lastDay, 1) : joined;
  const form = useFields({
    classId: readmit ? pupil.classId : '',
    from: earliest && earliest > school.today ? earliest : school.today,
  });
  const move = useAskingChange(
    form.values,
    (sent, confirmed) =>
      api('POST /students/:id/transfer', { params: { id }, body: { ...sent, confirmed } }),
    readmit ? t('{{name}} readmitted', { name }) : t('{{name}} transferred', { name }),
    onClose,
  );
  const action = readmit ? t('Readmit') : t('Transfer');
  return (
    <AskingDialog
      title={readmit ? t('Readmit {{name}}', { name }) : t('Transfer {{name}}', { name })}
      description={
        readmit && earliest
          ? t('To take the withdrawal back, keep {{className}} and choose {{day}}.', {
              className: className(pupil),
              day: formatDate(earliest),
            })
          : t('Earlier days stay with the old class. The roll number is cleared.')
      }
      action={action}
      change={move}
      fields={['from']}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <ClassField
          label={t('To class')}
          today={school.today}
          // Choosing the present class is how a coming move is called off.
          except={readmit || coming ? undefined : pupil.classId}
          {...form.bind('classId')}
        />
        <TextField
          required
          type="date"
          label={tAs('date', 'From')}
          min={!readmit && form.values.classId === pupil.classId ? coming?.firstDay : earliest}
          {...form.bind('from', move.error)}
        />
      </div>
    </AskingDialog>
  );
}

export function WithdrawDialog({
  pupil: { id, name, school },
  onClose,
}: PupilDialogProps): ReactElement {
  const form = useFields({ lastDay: school.today });
  const withdraw = useAskingChange(
    form.values,
    (sent, confirmed) =>
      api('POST /students/:id/withdraw', { params: { id }, body: { ...sent, confirmed } }),
    t('{{name}} withdrawn', { name }),
    onClose,
  );
  return (
    <AskingDialog
      danger
      title={t('Withdraw {{name}}?', { name })}
      description={t(
        'After the last day they are on no register. Their attendance and issues are kept, and they can be readmitted.',
      )}
      action={t('Withdraw')}
      change={withdraw}
      fields={['lastDay']}
      onClose={onClose}
    >
      <TextField
        required
        type="date"
        label={t('Last day')}
        {...form.bind('lastDay', withdraw.error)}
      />
    </AskingDialog>
  );
}
