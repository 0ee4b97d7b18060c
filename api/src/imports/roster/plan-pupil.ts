import { randomUUID } from 'node:crypto';
import { addDays, formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { t, translated } from '#domain/language';
import { saysTheSame } from './person.js';
import type { Entry, Plan } from './plan.js';
import type { PupilRow } from './read-pupils.js';
import { described, type Enrolment, type Pupil, type StoredClass } from './stored-roster.js';

export interface ImportDays {
  today: string;
  yearStart: string;
  joinedOn?: string;
}

const LABELS = {
  name: t('Name'),
  admissionNo: t('Admission number'),
  pen: 'PEN',
  dateOfBirth: t('Date of birth'),
  address: t('Home address'),
} as const;

function enrol(schoolClass: StoredClass, rollNo: string | null, firstDay: string): Enrolment {
  return { id: randomUUID(), schoolClass, rollNo, firstDay, lastDay: null };
}

export function planNewPupil(
  plan: Plan,
  row: PupilRow,
  schoolClass: StoredClass,
  days: ImportDays,
): void {
  const { name, admissionNo, pen, dateOfBirth, address, admissionDate } = row;
  const admitted = admissionDate && admissionDate > days.yearStart ? admissionDate : days.yearStart;
  const enrolment = enrol(schoolClass, row.rollNo, days.joinedOn ?? admitted);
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
  };
  plan.students.add(pupil);
  plan.enrolments.set(enrolment, id);
  plan.entries.push({ row, pupil, isNew: true, changes: [] });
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
    pupil.enrolment = enrol(schoolClass, row.rollNo, row.admissionDate);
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

function planEnrolment(
  plan: Plan,
  { row, pupil, changes }: Entry,
  target: StoredClass,
  days: ImportDays,
): void {
  const latest = pupil.enrolment;
  // With a move already booked, a file may rightly give either class.
  let enrolment = [latest, pupil.present].find((each) => each?.schoolClass.id === target.id);

  if (!enrolment) {
    const { joinedOn, today } = days;
    const asked = joinedOn && joinedOn > latest.firstDay ? joinedOn : today;
    if (latest.lastDay && latest.lastDay < asked) {
      row.cells.error(
        'class',
        t('{{pupil}} leaves on {{lastDay}}, before this move', {
          pupil: described(pupil),
          lastDay: formatDay(latest.lastDay),
        }),
      );
      return;
    }
    const { id: fromId, schoolClass: from } = latest;
    if (asked > latest.firstDay) {
      enrolment = { ...enrol(target, latest.rollNo, asked), lastDay: latest.lastDay };
      latest.lastDay = addDays(asked, -1);
      plan.endedEnrolments.push(latest);
    } else {
      // No day has passed in the old class, so there is no history to keep there.
      enrolment = Object.assign(latest, { schoolClass: target });
    }
    pupil.enrolment = enrolment;
    pupil.present = null;
    plan.enrolments.set(enrolment, pupil.id);
    plan.moves.push({ studentId: pupil.id, fromId, fromClassId: from.id, to: enrolment });
    changes.push({
      what: t('Class, from {{firstDay}}', { firstDay: formatDay(enrolment.firstDay) }),
      from: className(from),
      to: className(target),
    });
  }

  if (row.rollNo !== null && !saysTheSame(enrolment.rollNo, row.rollNo)) {
    changes.push({ what: t('Roll number'), from: enrolment.rollNo, to: row.rollNo });
    enrolment.rollNo = row.rollNo;
    plan.enrolments.set(enrolment, pupil.id);
  }
}
