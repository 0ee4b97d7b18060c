import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { threeADay, usualEnd } from '#domain/school/shifts';
import { ActionDialog } from '../../../components/action-dialog';
import { SomeOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { fieldErrors } from '../../../lib/api-error';
import { useSave } from '../../../lib/mutations';
import { WeekFields } from '../calendar/week-fields';
import { classChoices } from '../settings/class-names';
import { type Draft, saveShift } from './queries';
import { RollCallFields, type RollCallRow } from './roll-call-fields';

interface Props {
  shift: Draft;
  classes: ClassView[];
  onClose: () => void;
}

export function ShiftDialog({ shift, classes, onClose }: Props): ReactElement {
  const { name, week, classIds, isFirst } = shift;
  const rows: RollCallRow[] = shift.rollCalls;
  const form = useFields(
    {
      ...{ name, week, classIds, bellTime: shift.bellTime },
      endTime: shift.endTime ?? (shift.bellTime && usualEnd(shift.bellTime)),
      rollCalls: rows,
    },
    // A refusal names a roll call by its place in the list, which an edit may change.
    { onEdit: () => save.isError && save.reset() },
  );
  const { bellTime, endTime, rollCalls } = form.values;
  const save: ReturnType<typeof useSave<void>> = useSave(
    ['*'],
    () => saveShift(shift, { ...form.values, ...(isFirst && { classIds: undefined }) }),
    t('Shift saved'),
    onClose,
  );
  const rowFields = rollCalls.flatMap((_, at) => [`rollCalls.${at}.name`, `rollCalls.${at}.time`]);
  return (
    <ActionDialog
      title={shift.id ? name : isFirst ? t('Shifts and roll calls') : t('Add a shift')}
      description={
        isFirst
          ? t('These hours are for every class that is in no other shift.')
          : t('Its classes follow these hours from today. Earlier days stay as they were.')
      }
      action={t('Save')}
      mutation={save}
      fields={['name', 'bellTime', 'endTime', ...rowFields]}
      focusRefused
      blocked={
        form.values.week.days.length === 0 ? t('Choose at least one working day.') : undefined
      }
      onClose={onClose}
    >
      <TextField
        label={t('Name of the shift')}
        placeholder={t('Afternoon shift')}
        required
        maxLength={40}
        {...form.bind('name', save.error)}
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField
          label={t('Bell time')}
          type="time"
          required
          {...form.bind('bellTime', save.error)}
        />
        <TextField
          label={t('Day ends')}
          type="time"
          required
          {...form.bind('endTime', save.error)}
        />
      </div>
      <RollCallFields
        value={rollCalls}
        readyMade={bellTime && bellTime < endTime ? threeADay(bellTime, endTime) : null}
        errors={fieldErrors(save.error)}
        onChange={form.bind('rollCalls').onChange}
      />
      {!isFirst && classes.length > 0 && (
        <SomeOf
          label={t('Classes')}
          hint={t('A class that you tick leaves its other shift.')}
          choices={classChoices(classes)}
          {...form.bind('classIds')}
        />
      )}
      <WeekFields week={form.values.week} onChange={form.bind('week').onChange} />
    </ActionDialog>
  );
}
