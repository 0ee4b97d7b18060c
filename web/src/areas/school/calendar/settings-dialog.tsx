import type { ReactElement } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { timeZones } from './time-zones';
import { WeekFields } from './week-fields';
import { describeYear } from './wording';

const YEARS = Array.from({ length: 12 }, (_, index) => ({
  value: index + 1,
  label: describeYear(index + 1),
}));

interface Props {
  school: SchoolView;
  onClose: () => void;
}

export function SettingsDialog({ school, onClose }: Props): ReactElement {
  const { week, bellTime, yearStartMonth, timeZone } = school;
  const form = useFields({ week, bellTime: bellTime.slice(0, 5), yearStartMonth, timeZone });
  const save = useSave(
    ['*'],
    () => api('PATCH /school/settings', { body: form.values }),
    t('School week saved'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('The school week')}
      description={t(
        'These decide when a register is expected. One that was taken counts on any day.',
      )}
      action={t('Save')}
      mutation={save}
      fields={['bellTime', 'timeZone']}
      blocked={
        form.values.week.days.length === 0 ? t('Choose at least one working day.') : undefined
      }
      onClose={onClose}
    >
      <WeekFields week={form.values.week} onChange={form.bind('week').onChange} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label={t('Bell time')}
          type="time"
          required
          {...form.bind('bellTime', save.error)}
        />
        <OneOf label={t('Academic year')} choices={YEARS} {...form.bind('yearStartMonth')} />
      </div>
      <OneOf
        label={t('Time zone')}
        hint={t('Today, and the bell, follow this clock wherever a parent is.')}
        choices={timeZones(timeZone).map((zone) => ({ value: zone, label: zone }))}
        {...form.bind('timeZone', save.error)}
      />
    </ActionDialog>
  );
}
