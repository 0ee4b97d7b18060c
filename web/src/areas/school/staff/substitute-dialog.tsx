import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { StaffMember } from '#contracts/school/staff';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf } from '../../../components/choices';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { DayField } from '../calendar/day-fields';
import { classChoices } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';

export function SubstituteDialog({
  school: { today },
  classes,
  staff,
  onClose,
}: SchoolAndClasses & { staff: StaffMember[]; onClose: () => void }): ReactElement {
  const [classId, setClassId] = useState('');
  const [picked, setPicked] = useState('');
  const [date, setDate] = useState(today);
  const free = staff.filter(({ classIds }) => !classIds.includes(classId));
  const staffId = free.find(({ id }) => id === picked)?.id ?? '';
  const save = useMutation({
    mutationFn: () => api('POST /substitutions', { body: { classId, staffId, date } }),
    onSuccess: async () => {
      await refetchStale('school', 'attendance');
      toast.success(t('Substitute named for {{date}}', { date: formatDay(date) }));
      onClose();
    },
  });
  return (
    <ActionDialog
      title={t('Name a substitute')}
      description={t(
        "For that one day they can take the class's register, and they get its alerts.",
      )}
      action={t('Save')}
      mutation={save}
      fields={['date']}
      onClose={onClose}
    >
      <OneOf
        label={t('Class')}
        required
        choices={[{ value: '', label: t('Choose a class') }, ...classChoices(classes)]}
        value={classId}
        onChange={setClassId}
      />
      <OneOf
        label={t('Substitute')}
        required
        choices={[
          { value: '', label: t('Choose a colleague') },
          ...free.map((each) => ({ value: each.id, label: each.name })),
        ]}
        value={staffId}
        onChange={setPicked}
      />
      <DayField
        label={t('Day')}
        min={today}
        error={fieldErrors(save.error).date}
        value={date}
        onChange={setDate}
      />
    </ActionDialog>
  );
}
