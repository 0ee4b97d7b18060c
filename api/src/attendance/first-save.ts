import type { Status } from '#domain/marks';
import type { Database } from '#platform/database';
import { outboxEntry } from '#platform/outbox';
import type { Marking } from './write-marks.js';

const UNIQUE_VIOLATION = '23505';

/**
 * Nearly every mark is a first one, for pupils who are all enrolled and unmarked, and that takes
 * one statement. Otherwise this stores nothing and gives false. The caller has checked access.
 */
export async function tryFirstSave(
  db: Database,
  { schoolId, date, side, accountId }: Marking,
  change: { classId: string; studentId?: string },
  marks: { studentId: string; status: Status }[],
): Promise<boolean> {
  const { now } = db;
  try {
    return await db.writeWith(
      outboxEntry(schoolId, 'compare', { ...change, date, side }, now),
      // In pupil order, like every write of marks, so that two cannot deadlock.
      `pupil as (
         select nth, a."schoolId", e.student_id, e.id, a.date, a.side, m.status, a."accountId", a.now,
           count(*) over (partition by nth) = a.size as are_all_fresh
         from asked,
           jsonb_to_record(item) as a("schoolId" uuid, "classId" uuid, date date, side text,
             "accountId" uuid, now timestamptz, marks jsonb, size int),
           jsonb_to_recordset(a.marks) as m("studentId" uuid, status text),
           lateral (
             select student_id, id, class_id, first_day, last_day from enrolment
             where student_id = m."studentId" offset 0) e
         where e.class_id = a."classId" and a.date between e.first_day and coalesce(e.last_day, 'infinity')
           and not exists (
             select from mark where (student_id, date, side) = (e.student_id, a.date, a.side) offset 0)),
       inserted as (
         insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at)
         select "schoolId", student_id, id, date, side, status, true, "accountId", now
         from pupil where are_all_fresh order by student_id, date, side),
       done as (select distinct nth from pupil where are_all_fresh)`,
      { schoolId, classId: change.classId, date, side, accountId, now, marks, size: marks.length },
    );
  } catch (error) {
    // Another save of the same register got in between.
    if ((error as { code?: string }).code === UNIQUE_VIOLATION) return false;
    throw error;
  }
}
