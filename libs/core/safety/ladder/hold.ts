import { randomUUID } from 'node:crypto';
import { HOLD_SECONDS, isMassAbsence, SHORTEST_HOLD_SECONDS } from '#domain/safety/ladder';
import { Hold } from '#platform/entities/issues';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { markOn } from '../../attendance/marks/mark-sql.js';
import { staffFor } from '../../messages/delivery/recipients.js';
import {
  holdEarlierAbsences,
  releaseHeldAbsences,
  type SchoolClassDay,
} from '../issues/ladder-progress.js';
import { addHoldLines } from './summary-lines.js';

/** Absences count as new together if marked within this long of the latest, and since the last hold. */
const TOGETHER_SECONDS = 300;

export interface RunningHold {
  /** An absence from before this is no part of it. */
  coversFrom: Date;
  endsAt: Date;
}

/**
 * The class's hold, which begins here if its register calls for one. `since` is when the issue that
 * asks for it arose. The caller holds the class's lock.
 */
export async function holdOf(
  tx: Tx,
  day: SchoolClassDay,
  since: Date,
): Promise<RunningHold | null> {
  const [running] = await tx.query(
    'select created_at, ends_at from hold where class_id = $1 and date = $2 and ends_at > $3',
    [day.classId, day.date, tx.now],
  );
  const hold = running ?? (await holdIfMassAbsence(tx, day, since));
  if (!hold) return null;
  const coversFrom = new Date(hold.createdAt.getTime() - TOGETHER_SECONDS * 1000);
  return { coversFrom, endsAt: hold.endsAt };
}

/** Like a ladder, a hold counts from the mark, or from the bell for marks made on an earlier day. */
async function holdIfMassAbsence(tx: Tx, day: SchoolClassDay, since: Date) {
  const { schoolId, classId, date } = day;
  const [register] = await tx.query(
    `with pupil as (
       -- Leave and half-day are as easy a slip, where they would alarm a family.
       select case when m.status = 'absent'
         or m.status = 'leave' and parent.status in ('present', 'half-day')
         or m.status = 'half-day' and parent.status is null
         then case when (m.marked_at at time zone time_zone)::date < $2
           then ($2 + (select bell_time from class_shift where class_id = $1)::time) at time zone time_zone
           else m.marked_at end end as absent_at
       from enrolment e
       join school on school.id = e.school_id
       left join ${markOn('$2::date', 'school')} m on true
       left join ${markOn('$2::date', 'parent')} parent on true
       where e.class_id = $1 and ${enrolledOn('e', '$2::date')}
     ), latest as (select max(absent_at) as at from pupil where absent_at <= $4)
     select (select count(*)::int from pupil) as enrolled, at as latest,
       (select count(*)::int from pupil
        where absent_at > at - make_interval(secs => $3) and absent_at <= at
          and absent_at > all (select created_at from hold where class_id = $1 and date = $2)) as absent
     from latest`,
    [classId, date, TOGETHER_SECONDS, tx.now],
  );
  if (!register?.latest || !isMassAbsence(register.absent, register.enrolled)) return null;
  // A hold is dated by the last mark of the mass absence.
  const createdAt = register.latest;
  const usualEnd = createdAt.getTime() + HOLD_SECONDS * 1000;
  if (usualEnd <= since.getTime()) return null;
  const endsAt = new Date(Math.max(usualEnd, tx.now.getTime() + SHORTEST_HOLD_SECONDS * 1000));

  const hold = { id: randomUUID(), schoolId, classId, date, absent: register.absent };
  await tx.em.insert(Hold, { ...hold, createdAt, endsAt });
  await addHoldLines(tx, hold, await staffFor(tx, ['teacher', 'office'], day));
  await holdEarlierAbsences(tx, day, endsAt);
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId }] });
  return { createdAt, endsAt };
}

/** The office says that the absences are real, so the hold ends now. False if there is no such hold. */
export async function confirmHold(tx: Tx, schoolId: string, id: string): Promise<boolean> {
  const hold = await tx.em.findOne(Hold, { id, schoolId });
  if (!hold) return false;
  await lockClasses(tx, [hold.classId]);
  if (hold.endsAt <= tx.now) return true;
  hold.endsAt = tx.now;
  await releaseHeldAbsences(tx, hold);
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId: hold.classId }] });
  return true;
}

/** For the demo's reset. */
export async function forgetDayHolds(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.em.nativeDelete(Hold, { schoolId, date });
}
