import { randomUUID } from 'node:crypto';
import { HOLD_SECONDS, isMassAbsence } from '#domain/ladder';
import { Hold } from '#platform/entities/issues';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { ClassDay } from '../attendance/class-day.js';
import { markOn } from '../attendance/mark-sql.js';
import { staffFor } from '../messages/recipients.js';
import { sendNotice } from '../messages/send-notice.js';

/** Absences count as new together if marked within this long of the latest, and since the last hold. */
const TOGETHER = '5 minutes';

/** The caller holds the class's lock. */
export async function holdIfMassAbsence(
  tx: Tx,
  { schoolId, classId, date }: ClassDay & { schoolId: string },
): Promise<void> {
  const [register] = await tx.query<{
    enrolled: number;
    absent: number;
    className: string;
    school: string;
  }>(
    `with pupil as (
       -- Leave and half-day are as easy a slip, where they would alarm a family.
       select case when m.status = 'absent'
         or m.status = 'leave' and parent.status in ('present', 'half-day')
         or m.status = 'half-day' and parent.status is null then m.marked_at end as absent_at
       from enrolment e
       left join ${markOn('$2', 'school')} m on true
       left join ${markOn('$2', 'parent')} parent on true
       where e.class_id = $1 and $2 between e.first_day and coalesce(e.last_day, 'infinity'))
     select grade || '-' || section as class_name, school.name as school,
       (select count(*)::int from pupil) as enrolled,
       (select count(*)::int from pupil
        where absent_at > (select max(absent_at) from pupil) - $3::interval
          and absent_at > all (select created_at from hold where class_id = $1 and date = $2)) as absent
     from class join school on school.id = class.school_id
     where class.id = $1
       and not exists (select from hold where class_id = $1 and date = $2 and ends_at > $4)`,
    [classId, date, TOGETHER, tx.now],
  );
  if (!register || !isMassAbsence(register.absent, register.enrolled)) return;

  const { absent, className, school } = register;
  const endsAt = new Date(tx.now.getTime() + HOLD_SECONDS * 1000);
  await tx.em.insert(Hold, {
    id: randomUUID(),
    schoolId,
    classId,
    date,
    absent,
    createdAt: tx.now,
    endsAt,
  });
  const staff = await staffFor(tx, ['teacher', 'office'], { schoolId, classId, date });
  await sendNotice(tx, { schoolId, approved: true }, staff, () => ({
    type: 'hold',
    school,
    date,
    className,
    absent,
  }));
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId }] });
}
