import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { isGuardOrAttendant } from '#domain/roles';
import { OneOf, SomeOf } from '../../../components/choices';
import { classChoices } from '../settings/class-names';
import { ROLE_NAMES } from '../../../lib/role-names';

const MAY = {
  teacher: t("Takes their own classes' registers, and follows up their absences."),
  office: t('Keeps the roster and families, and can take or correct any register.'),
  guard: t('Releases children at the gate. Sees names and photos, and no marks or notes.'),
  attendant: t('Ticks children on and off their own bus. Sees no marks, notes or phone numbers.'),
};
const ROLES = (['teacher', 'office', 'guard', 'attendant'] as const).map((value) => ({
  value,
  label: ROLE_NAMES[value],
}));

export interface Duties {
  /** Left out for the head, whose role changes only by a handover. */
  role?: keyof typeof MAY;
  classIds: string[];
}

interface Props<Value> {
  classes: ClassView[];
  value: Value;
  onChange: (value: Value) => void;
}

export function DutyFields<Value extends Duties>({
  classes,
  value,
  onChange,
}: Props<Value>): ReactElement {
  return (
    <>
      {value.role && (
        <OneOf
          label={t('Role')}
          hint={MAY[value.role]}
          choices={ROLES}
          value={value.role}
          onChange={(role) =>
            onChange({ ...value, role, ...(isGuardOrAttendant(role) && { classIds: [] }) })
          }
        />
      )}
      {!isGuardOrAttendant(value.role) && (
        <SomeOf
          label={t('Classes')}
          hint={
            classes.length > 0
              ? t("They get these classes' alerts and register reminders.")
              : t('There are no classes yet. You can assign them once the roster is in.')
          }
          choices={classChoices(classes)}
          value={value.classIds}
          onChange={(classIds) => onChange({ ...value, classIds })}
        />
      )}
    </>
  );
}
