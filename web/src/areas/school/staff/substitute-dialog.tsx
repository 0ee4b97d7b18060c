import type { ReactElement } from 'react';
import type { StaffMember } from '#contracts/school/staff';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { isGuardOrAttendant } from '#domain/roles';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf } from '../../../components/choices';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { DayField } from '../calendar/day-fields';
import { classChoices } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';

export function SubstituteDialog({
  school: { today },
  classes,
  staff,
  onClose,
}: SchoolAndClasses & { staff: StaffMember[]; onClose: () => void }): ReactElement {
  const form = useFields({ classId: '', picked: '', date: today });
  const { classId, picked, date } = form.values;
  const free = staff.filter(
    ({ role, classIds }) => !isGuardOrAttendant(role) && !classIds.includes(classId),
  );
  const staffId = free.find(({ id }) => id === picked)?.id ?? '';
  const save = useSave(
    ['school', 'attendance'],
    () => api('POST /substitutions', { body: { classId, staffId, date } }),
    t('Substitute named for {{date}}', { date: formatDay(date) }),
    onClose,
  );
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
        {...form.bind('classId')}
      />
      <OneOf
        label={t('Substitute')}
        required
        choices={[
          { value: '', label: t('Choose a colleague') },
          ...free.map((each) => ({ value: each.id, label: each.name })),
        ]}
        {...form.bind('picked')}
        value={staffId}
      />
      <DayField label={t('Day')} min={today} {...form.bind('date', save.error)} />
    </ActionDialog>
  );
}
