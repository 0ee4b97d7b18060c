import { randomUUID } from 'node:crypto';
import { formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { t, translated } from '#domain/language';
import { checkedAdmission, firstDayOf, type ImportDays } from './import-days.js';
import { saysTheSame } from './person.js';
import { enrol, planEnrolment } from './plan-enrolment.js';
import type { Entry, Plan } from './plan.js';
import type { PupilRow } from './pupil-row.js';
import { described, type Pupil, type StoredClass } from './stored-roster.js';

const LABELS = {
  name: t('Name'),
  admissionNo: t('Admission number'),
  pen: 'PEN',
  dateOfBirth: t('Date of birth'),
  address: t('Home address'),
} as const;

export function planNewPupil(
  plan: Plan,
  row: PupilRow,
  schoolClass: StoredClass,
  days: ImportDays,
): void {
  const { name, admissionNo, pen, dateOfBirth, address } = row;
  const enrolment = enrol(schoolClass, row.rollNo, firstDayOf(row, schoolClass, days));
  const id = randomUUID();
  const pupil = {
    id,
    name,
    admissionNo,
    pen,
    dateOfBirth,
    address,
    joinedOn: enrolment.firstDay,
    enrolment,
    present: null,
    ties: [],
    bars: [],
    medicalNote: null,
    custodyNote: null,
  };
  plan.students.add(pupil);
  plan.enrolments.set(enrolment, id);
  plan.entries.push({ row, pupil, isNew: true, enrolment, changes: [] });
}

/** An old list must not bring back a pupil who has left. */
export function planKnownPupil(
  plan: Plan,
  row: PupilRow,
  pupil: Pupil,
  schoolClass: StoredClass,
  days: ImportDays,
): void {
  const entry: Entry = { row, pupil, isNew: false, changes: [] };
  const { lastDay } = pupil.enrolment;
  if (lastDay && row.admissionDate && row.admissionDate > lastDay) {
    pupil.enrolment = enrol(
      schoolClass,
      row.rollNo,
      checkedAdmission(row, row.admissionDate, days),
    );
    entry.enrolment = pupil.enrolment;
    pupil.present = null;
    plan.enrolments.set(pupil.enrolment, pupil.id);
    entry.changes.push({
      what: t('Admitted again on {{admissionDate}}', {
        admissionDate: formatDay(row.admissionDate),
      }),
      from: null,
      to: className(schoolClass),
    });
  } else if (lastDay && lastDay < days.today) {
    row.cells.warn(
      null,
      t(
        '{{pupil}} left on {{lastDay}}, so this row was skipped. To admit them again, give a later admission date.',
        { pupil: described(pupil), lastDay: formatDay(lastDay) },
      ),
    );
    return;
  } else {
    planEnrolment(plan, entry, schoolClass, days);
  }

  for (const field of ['name', 'admissionNo', 'pen', 'dateOfBirth', 'address'] as const) {
    const [from, to] = [pupil[field], row[field]];
    if (to === null || saysTheSame(from, to)) continue;
    if (field === 'address' && from !== null && !row.hasStreet) continue;
    pupil[field] = to;
    plan.students.add(pupil);
    entry.changes.push({ what: translated(LABELS[field]), from, to });
  }
  plan.entries.push(entry);
}
