import { type ReactElement, useState } from 'react';
import type { CustodyAdult } from '#contracts/school/custody';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { type Choice, OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { useSave } from '../../../lib/mutations';
import { DayField } from '../../school/calendar/day-fields';
import { useManagesSchool } from '../../school/settings/queries';

interface Props {
  studentId: string;
  name: string;
  today: string;
  /** Those whom a pass may name. */
  collectors: CustodyAdult[];
  onClose: () => void;
}

function choiceOf({ id, name, relation }: CustodyAdult): Choice<string> {
  const label = name ?? t('Guardian');
  return { value: id, label: relation ? `${label} (${relation})` : label };
}

/** A parent's request, or a pass that the office writes. */
export function PassDialog({ studentId, name, today, collectors, onClose }: Props): ReactElement {
  const byOffice = useManagesSchool();
  const guardians = collectors.filter(({ standing }) => standing === 'guardian');
  const [values, setValues] = useState({
    ...{ date: today, time: '', reason: '', holderId: guardians[0]?.id ?? '' },
    collectorId: collectors.length === 1 ? (collectors[0]?.id ?? '') : '',
  });
  const choosesHolder =
    byOffice && guardians.length > 1 && !guardians.some(({ id }) => id === values.collectorId);
  const save = useSave(
    ['gate'],
    () =>
      api('POST /students/:id/passes', {
        params: { id: studentId },
        body: { ...values, holderId: choosesHolder ? values.holderId : undefined },
      }),
    byOffice ? t('The pass is written') : t('Your request has gone to the office'),
    onClose,
  );
  const bind = (field: keyof typeof values) => ({
    value: values[field],
    error: fieldErrors(save.error)[field],
    onChange: (value: string) => setValues({ ...values, [field]: value }),
  });
  return (
    <ActionDialog
      title={t('Gate pass for {{name}}', { name })}
      description={
        byOffice
          ? t('A guardian gets a code to show at the gate.')
          : t('Once the office approves, you get a code to show at the gate.')
      }
      action={byOffice ? t('Write the pass') : t('Send to the school')}
      mutation={save}
      fields={['date', 'time', 'collectorId', 'reason']}
      blocked={
        guardians.length === 0 ? t('This pupil has no guardian to send a code to.') : undefined
      }
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-2">
        <DayField label={t('Day')} min={today} {...bind('date')} />
        <TextField label={t('Time')} type="time" required {...bind('time')} />
      </div>
      <OneOf
        label={t('Who will collect?')}
        hint={t('Only adults whom the school has on its list.')}
        required
        choices={[{ value: '', label: t('Choose an adult') }, ...collectors.map(choiceOf)]}
        {...bind('collectorId')}
      />
      {choosesHolder && (
        <OneOf
          label={t('Send the code to')}
          choices={guardians.map(choiceOf)}
          {...bind('holderId')}
        />
      )}
      <TextField
        label={t('Reason')}
        placeholder={t("A doctor's appointment")}
        required
        maxLength={200}
        {...bind('reason')}
      />
    </ActionDialog>
  );
}
