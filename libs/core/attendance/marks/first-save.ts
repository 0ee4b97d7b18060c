import type { Status } from '#domain/marks';
import type { Database } from '#platform/database';
import { outboxEntry } from '#platform/outbox/enqueue';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import type { Marking } from './marking.js';

const NOT_NULL_VIOLATION = '23502';

/**
 * Nearly every mark is a first one, for pupils who are all enrolled, and unmarked or on planned
 * leave. That takes one statement. Otherwise this stores nothing and gives false. It is only a fast
 * path: `saveMarks` does the same without it.
 */
export async function tryFirstSave(
  db: Database,
  { schoolId, date, side, accountId, takenAt }: Marking,
  change: { classId: string; studentId?: string },
  marks: { studentId: string; status: Status }[],
  today: string,
): Promise<boolean> {
  const { now } = db;
  const replacesPlans = side === 'school' && date <= today;
  const { classId } = change;
  const item = { schoolId, classId, date, side, accountId, now, takenAt, replacesPlans };
  try {
    return await db.writeWith(
      outboxEntry(schoolId, 'compare', { ...change, date, side }, now),
      // In pupil order, like every write of marks, so that two cannot deadlock.
      `with asked as (
         select ordinality::int as nth, value -> 'item' as item, value -> 'entry' as entry
         from jsonb_array_elements($1) with ordinality
         -- If one caller's row is locked, the statement fails quickly and each caller runs it alone.
         where (select case when jsonb_array_length($1) > 1 then set_config('lock_timeout', '250ms', true) end)
           is distinct from ''),
       pupil as (
         select nth, a."schoolId", e.student_id, e.id, a.date, a.side, m.status, a."accountId", a.now, a."takenAt",
           old.status as old_status, old.marked_by as old_by, old.marked_at as old_at, old.reason as old_reason,
           count(*) over (partition by nth) = a.size as are_all_fresh
         from asked,
           jsonb_to_record(item) as a("schoolId" uuid, "classId" uuid, date date, side text,
             "accountId" uuid, now timestamptz, "takenAt" timestamptz, "replacesPlans" boolean, marks jsonb, size int),
           jsonb_to_recordset(a.marks) as m("studentId" uuid, status text),
           lateral (
             select student_id, id, class_id, first_day, last_day from enrolment
             where student_id = m."studentId" offset 0) e
           left join lateral (
             select * from mark where (student_id, date, side) = (e.student_id, a.date, a.side) offset 0) old on true
         where e.class_id = a."classId" and ${enrolledOn('e', 'a.date')}
           and (old.status is null or a."replacesPlans" and old.leave_note_id is not null and not old.locked)),
       kept as (
         insert into mark_history (school_id, student_id, date, side, status, marked_by, marked_at, reason)
         select "schoolId", student_id, date, side, old_status, old_by, old_at, old_reason
         from pupil where are_all_fresh and old_status is not null),
       inserted as (
         insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at, taken_at)
         select "schoolId", student_id, id, date, side, status, true, "accountId", now, "takenAt"
         from pupil where are_all_fresh order by student_id, date, side
         -- Anything but planned leave gets a null status, which fails the whole statement.
         on conflict (student_id, date, side) do update set
           status = case when mark.side = 'school' and mark.leave_note_id is not null then excluded.status end,
           enrolment_id = excluded.enrolment_id, locked = true, marked_by = excluded.marked_by,
           marked_at = excluded.marked_at, taken_at = excluded.taken_at, reason = null, leave_note_id = null),
       done as (select distinct nth from pupil where are_all_fresh)
       select nth from done`,
      { ...item, marks, size: marks.length },
    );
  } catch (error) {
    // Another save of the same register got in between.
    if ((error as { code?: string }).code === NOT_NULL_VIOLATION) return false;
    throw error;
  }
}
