import { randomUUID } from 'node:crypto';
import { addDays, formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { dayInFull } from '#domain/school/enrolment-days';
import type { ImportDays } from './import-days.js';
import { sameName, saysTheSame } from './person.js';
import type { Entry, Plan } from './plan.js';
import { described, type Enrolment, type StoredClass } from './stored-roster.js';

export function enrol(
  schoolClass: StoredClass,
  rollNo: string | null,
  firstDay: string,
): Enrolment {
  return { id: randomUUID(), schoolClass, rollNo, firstDay, lastDay: null };
}

/** The class and roll number of a pupil who is on the roster. */
export function planEnrolment(
  plan: Plan,
  entry: Entry,
  target: StoredClass,
  days: ImportDays,
): void {
  const { row, pupil, changes } = entry;
  // With a move already booked, a file may rightly give either class.
  const enrolment =
    [pupil.enrolment, pupil.present].find((each) => each?.schoolClass.id === target.id) ??
    planMove(plan, entry, target, days);
  if (!enrolment) return;
  entry.enrolment = enrolment;
  if (row.rollNo !== null && !saysTheSame(enrolment.rollNo, row.rollNo)) {
    changes.push({ what: t('Roll number'), from: enrolment.rollNo, to: row.rollNo });
    enrolment.rollNo = row.rollNo;
    plan.enrolments.set(enrolment, pupil.id);
  }
}

function planMove(
  plan: Plan,
  entry: Entry,
  target: StoredClass,
  days: ImportDays,
): Enrolment | null {
  const { row, pupil, changes } = entry;
  const { present, enrolment: latest } = pupil;
  // A change of section this year leaves a class that is booked for next year alone.
  const isOfThisYear =
    present?.schoolClass.grade === target.grade &&
    latest.schoolClass.grade !== target.grade &&
    (days.joinedOn ?? days.today) < latest.firstDay;
  const old = isOfThisYear ? present : latest;
  const day = dayOfMove(entry, old, target, days);
  if (!day) return null;
  if (old.lastDay && old.lastDay < day) {
    row.cells.error(
      'class',
      t('{{pupil}} leaves on {{lastDay}}, before this move', {
        pupil: described(pupil),
        lastDay: formatDay(old.lastDay),
      }),
    );
    return null;
  }

  const { id: fromId, schoolClass: from } = old;
  let next = old;
  if (day > old.firstDay) {
    next = { ...enrol(target, old.rollNo, day), lastDay: old.lastDay };
    old.lastDay = addDays(day, -1);
    plan.endedEnrolments.push(old);
  } else {
    // No day has passed in the old class, so there is no history to keep there.
    old.schoolClass = target;
    if (pupil.previous?.schoolClass.id === target.id) old.rollNo = pupil.previous.rollNo;
  }
  if (old === latest) pupil.enrolment = next;
  if (next.firstDay <= days.today) pupil.present = next;
  plan.enrolments.set(next, pupil.id);
  plan.moves.push({ studentId: pupil.id, fromId, fromClassId: from.id, to: next });
  changes.push({
    what: t('Class, from {{firstDay}}', { firstDay: formatDay(next.firstDay) }),
    from: className(from),
    to: className(target),
  });
  return next;
}

/** Null where a waiting promotion already does what the row says. */
function dayOfMove(
  { row, pupil }: Entry,
  old: Enrolment,
  target: StoredClass,
  { joinedOn, today, promotion }: ImportDays,
): string | null {
  const asked = joinedOn && joinedOn > old.firstDay ? joinedOn : today;
  if (!promotion || old.firstDay >= promotion.day || (old.lastDay ?? promotion.day) < promotion.day)
    return asked;
  const planned = promotion.nextClass(pupil.id, old.schoolClass.id);

  if (target.grade === old.schoolClass.grade) {
    if (asked < promotion.day || planned?.grade === target.grade) return asked;
    const answer = row.cells.ask('class', {
      message: t(
        'The new year starts on {{day}}, so a move to {{className}} then repeats the grade.',
        {
          day: dayInFull(promotion.day),
          className: className(target),
        },
      ),
      choices: [
        { value: 'today', label: t('Move today instead') },
        { value: 'repeat', label: t('Repeat the grade') },
      ],
    });
    return answer === 'repeat' ? asked : today;
  }

  // Next year's list. Moved today, the pupil would go up a second grade with the promotion.
  const isNextYears = promotion.destination(old.schoolClass.id)?.grade === target.grade;
  const day = isNextYears && !joinedOn ? promotion.day : asked;
  const isPlanned = planned?.grade === target.grade && sameName(planned.section, target.section);
  const keepsRollNo = row.rollNo === null || saysTheSame(old.rollNo, row.rollNo);
  return day === promotion.day && isPlanned && keepsRollNo ? null : day;
}
