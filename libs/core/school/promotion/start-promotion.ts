import { dayIn } from '#domain/days';
import { Promotion, PromotionClass, PromotionPupil } from '#platform/entities/promotions';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { carryRequests } from '../families/carry-requests.js';
import { classNamed } from '../roster/class-named.js';
import { lockSchoolClasses } from '../roster/lock-classes.js';
import type { Moves } from '../roster/moves.js';
import { enrolAnew } from '../roster/new-year.js';
import { lockSchool } from '../settings/school.js';
import { planPromotion } from './plan-promotion.js';
import { readChoices, readSeats, readWaitingDay } from './promotion.queries.js';

/** SQL for the schools whose waiting promotion has reached its day. `now` is SQL for an instant. */
export const duePromotions = <Now extends string>(now: Now) =>
  `select p.school_id from promotion p join school due on due.id = p.school_id
    where p.started_at is null and p.first_day <= (${now}::timestamptz at time zone due.time_zone)::date` as const;

/** Applies the school's plan, if its day has come, to whoever is then in each class. */
export async function startPromotion(tx: Tx, schoolId: string): Promise<Moves | null> {
  const { em } = tx;
  await tx.allowSlowStatements();
  await lockSchool(tx, schoolId);
  const day = await readWaitingDay(tx, schoolId);
  if (!day) return null;
  const today = dayIn(tx.now, (await em.findOneOrFail(School, schoolId)).timeZone);
  if (day > today) return null;

  const classes = await lockSchoolClasses(tx, schoolId);
  const seats = await readSeats(tx, schoolId, day);
  const plan = planPromotion(classes, seats, await readChoices(tx, schoolId, classes));
  const nextClassIds = new Map<string, string>();
  for (const { classId, to, pupils } of plan.classes) {
    for (const { id, outcome } of pupils) {
      if (outcome === 'hold') nextClassIds.set(id, classId);
      if (outcome === 'promote' && to)
        nextClassIds.set(id, classNamed(tx, schoolId, classes, to, classId).id);
    }
  }
  await em.flush();
  const moves = await enrolAnew(tx, schoolId, day, seats, nextClassIds);
  await carryRequests(tx, schoolId, moves);

  await em.nativeDelete(PromotionClass, { schoolId });
  await em.nativeDelete(PromotionPupil, { schoolId });
  await em.nativeUpdate(Promotion, { schoolId }, { startedAt: tx.now });
  announce(tx, schoolId, { stale: [{ key: 'school' }, { key: 'exams' }] });
  return { schoolId, today, moves };
}
