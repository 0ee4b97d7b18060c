import type { Payload } from '#platform/outbox/jobs';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { recount } from './recount.js';

/** For what changes the statistics but no mark, such as a closure or a withdrawal. */
export async function recountRange(
  tx: Tx,
  { classId, from, to }: Payload<'recount'>,
): Promise<void> {
  await lockClasses(tx, [classId]);
  const days = await tx.query(
    `select school_id, class_id, date from class_day_stat where class_id = $1 and date between $2 and $3
     union
     select e.school_id, e.class_id, m.date
     from enrolment e join mark m on m.student_id = e.student_id and m.enrolment_id = e.id
     where e.class_id = $1 and m.date between $2 and $3`,
    [classId, from, to],
  );
  if (!days[0]) return;
  // A withdrawal may leave marks behind in months when the pupil is no longer in the class.
  const leftBehind = await tx.query(
    `select distinct e.student_id, date_trunc('month', m.date::timestamp)::date as month
     from enrolment e join mark m on m.student_id = e.student_id and m.enrolment_id = e.id
     where e.class_id = $1 and m.date > e.last_day and m.date between $2 and $3`,
    [classId, from, to],
  );
  await recount(tx, days, leftBehind);
  announce(tx, days[0].schoolId, { stale: [{ key: 'attendance', classId }] });
}
