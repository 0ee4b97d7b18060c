import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { timeZones } from './time-zones';
import { WeekFields } from './week-fields';
import { describeYear } from './wording';

const YEARS = Array.from({ length: 12 }, (_, index) => ({
  value: index + 1,
  label: describeYear(index + 1),
}));

export function SettingsDialog({
  school,
  onClose,
}: {
  school: SchoolView;
  onClose: () => void;
}): ReactElement {
  const [week, setWeek] = useState(school.week);
  const [bellTime, setBellTime] = useState(school.bellTime.slice(0, 5));
  const [yearStartMonth, setYearStartMonth] = useState(school.yearStartMonth);
  const [timeZone, setTimeZone] = useState(school.timeZone);
  const save = useMutation({
    mutationFn: () =>
      api('PATCH /school/settings', { body: { week, bellTime, yearStartMonth, timeZone } }),
    onSuccess: async () => {
      await refetchStale('*');
      toast.success(t('School week saved'));
      onClose();
    },
  });
  const errors = fieldErrors(save.error);
  return (
    <ActionDialog
      title={t('The school week')}
      description={t(
        'These decide when a register is expected. One that was taken counts on any day.',
      )}
      action={t('Save')}
      mutation={save}
      fields={['bellTime', 'timeZone']}
      blocked={week.days.length === 0 ? t('Choose at least one working day.') : undefined}
      onClose={onClose}
    >
      <WeekFields week={week} onChange={setWeek} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label={t('Bell time')}
          type="time"
          required
          error={errors.bellTime}
          value={bellTime}
          onChange={setBellTime}
        />
        <OneOf
          label={t('Academic year')}
          choices={YEARS}
          value={yearStartMonth}
          onChange={setYearStartMonth}
        />
      </div>
      <OneOf
        label={t('Time zone')}
        hint={t('Today, and the bell, follow this clock wherever a parent is.')}
        error={errors.timeZone}
        choices={timeZones(school.timeZone).map((zone) => ({ value: zone, label: zone }))}
        value={timeZone}
        onChange={setTimeZone}
      />
    </ActionDialog>
  );
}
