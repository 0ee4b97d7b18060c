import { randomUUID } from 'node:crypto';
import { dayIn } from '#domain/days';
import type { Grade } from '#domain/grades';
import { Promotion, PromotionClass, PromotionPupil } from '#platform/entities/promotions';
import { School, SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { carryHistory, type Move } from '../../attendance/marks/carry-history.js';
import { lockClasses } from '../roster/lock-classes.js';
import { carryRequests } from '../families/carry-requests.js';
import { findClassNamed, planPromotion, type Seat } from './plan-promotion.js';
import { readChoices, readSeats, readWaitingDay } from './promotion.queries.js';

/** SQL for the schools whose waiting promotion has reached its day. `now` is SQL for an instant. */
export const duePromotions = <Now extends string>(now: Now) =>
  `select p.school_id from promotion p join school due on due.id = p.school_id
    where p.started_at is null and p.first_day <= (${now}::timestamptz at time zone due.time_zone)::date` as const;

/** The class of that name, which is added to the school and to `classes` if it is new. */
export function classNamed(
  tx: Tx,
  schoolId: string,
  classes: SchoolClass[],
  { grade, section }: { grade: Grade; section: string },
): SchoolClass {
  const found = findClassNamed(classes, { grade, section });
  if (found) return found;
  const added = tx.em.create(SchoolClass, {
    ...{ id: randomUUID(), schoolId, grade },
    section: section.length === 1 ? section.toUpperCase() : section,
  });
  classes.push(added);
  return added;
}

/**
 * Applies the school's plan, if its day has come, to whoever is then in each class. Each enrolment
 * ends on the eve and the next starts, so past years stay as they were. It is safe to call twice.
 */
export async function startPromotionIfDue(tx: Tx, schoolId: string): Promise<void> {
  const { em } = tx;
  await tx.allowSlowStatements();
  await tx.query('select from school where id = $1 for no key update', [schoolId]);
  const day = await readWaitingDay(tx, schoolId);
  if (!day) return;
  const today = dayIn(tx.now, (await em.findOneOrFail(School, schoolId)).timeZone);
  if (day > today) return;

  const classes = await em.find(SchoolClass, { schoolId });
  await lockClasses(
    tx,
    classes.map(({ id }) => id),
  );
  const seats = await readSeats(tx, schoolId, day);
  const plan = planPromotion(classes, seats, await readChoices(tx, schoolId, classes));
  const nextClassIds = new Map<string, string>();
  for (const { classId, to, pupils } of plan.classes) {
    for (const { id, outcome } of pupils) {
      if (outcome === 'hold') nextClassIds.set(id, classId);
      if (outcome === 'promote' && to)
        nextClassIds.set(id, classNamed(tx, schoolId, classes, to).id);
    }
  }
  await em.flush();
  const moves = await enrolAnew(tx, schoolId, day, seats, nextClassIds);
  await carryHistory(tx, schoolId, moves, today);
  await carryRequests(tx, schoolId, moves);

  await em.nativeDelete(PromotionClass, { schoolId });
  await em.nativeDelete(PromotionPupil, { schoolId });
  await em.nativeUpdate(Promotion, { schoolId }, { startedAt: tx.now });
  announce(tx, schoolId, { stale: [{ key: 'school' }, { key: 'exams' }] });
}

async function enrolAnew(
  tx: Tx,
  schoolId: string,
  day: string,
  seats: Seat[],
  nextClassIds: Map<string, string>,
): Promise<Move[]> {
  const moves = seats.map(({ id: studentId, enrolmentId, classId }) => {
    const from = { enrolmentId, classId };
    const next = nextClassIds.get(studentId);
    return { studentId, day, from, to: next ? { enrolmentId: randomUUID(), classId: next } : from };
  });
  await tx.query(
    `with noted as (
       update student set promoted_on = $2, formerly_promoted_on = promoted_on,
         last_day_before_promotion = e.last_day
       from enrolment e where e.id = any($1) and e.student_id = student.id)
     update enrolment set last_day = $2::date - 1 where id = any($1)`,
    [seats.map(({ enrolmentId }) => enrolmentId), day],
  );
  const starting = moves.filter(({ from, to }) => from !== to);
  // Where two pupils would share a roll number, one who was held back or came second gives it up.
  await tx.query(
    `insert into enrolment (id, school_id, student_id, class_id, roll_no, first_day, last_day)
     select r.id, $1, old.student_id, r.class_id,
       case when row_number() over (
           partition by r.class_id, lower(old.roll_no) order by old.class_id = r.class_id, r.place) = 1
         and not exists (
           select from enrolment taken
           where taken.class_id = r.class_id and lower(taken.roll_no) = lower(old.roll_no)
             and coalesce(taken.last_day, 'infinity') >= $2)
         then old.roll_no end,
       $2, student.last_day_before_promotion
     from unnest($3::uuid[], $4::uuid[], $5::uuid[]) with ordinality as r(old_id, id, class_id, place)
     join enrolment old on old.id = r.old_id join student on student.id = old.student_id`,
    [
      schoolId,
      day,
      starting.map(({ from }) => from.enrolmentId),
      starting.map(({ to }) => to.enrolmentId),
      starting.map(({ to }) => to.classId),
    ],
  );
  return moves;
}
