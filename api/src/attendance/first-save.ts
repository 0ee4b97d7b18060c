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
    return await db.insertWith(
      outboxEntry(schoolId, 'compare', { ...change, date, side }, now),
      // In pupil order, like every write of marks, so that two cannot deadlock.
      `insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at)
       select $1, student_id, id, $3, $8::text, status, true, $4, $5
       from (
         select e.student_id, e.id, $6::jsonb ->> e.student_id::text as status, count(*) over () as fresh
         from enrolment e
         where e.class_id = $2 and $3 between e.first_day and coalesce(e.last_day, 'infinity')
           and $6::jsonb ? e.student_id::text
           and not exists (
             select from mark where (student_id, date, side) = (e.student_id, $3, $8::text) offset 0)
       ) pupil
       where fresh = $7 order by student_id`,
      [
        ...[schoolId, change.classId, date, accountId, now],
        Object.fromEntries(marks.map(({ studentId, status }) => [studentId, status])),
        marks.length,
        side,
      ],
    );
  } catch (error) {
    // Another save of the same register got in between.
    if ((error as { code?: string }).code === UNIQUE_VIOLATION) return false;
    throw error;
  }
}
