import type { Side } from '#domain/marks';
import type { Tx } from '#platform/sql';
import { markOn } from '../../attendance/marks/mark-sql.js';
import { type ClassDay, columnsOf } from '../../attendance/marks/marking.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { raiseSearches } from './raise-searches.js';

/**
 * A mark may show that a child is missing: one that arrives after a `not-seen`, or an "absent" of a
 * child who came by bus or gate. For a school with neither, this is two index probes.
 */
export async function followMarks(tx: Tx, days: (ClassDay & { side?: Side })[]): Promise<void> {
  const doubted = await tx.query(
    `with d as (
       select class.school_id, class_id, date, by_school
       from (
         select class_id, date, bool_or(side is distinct from 'parent') as by_school
         from unnest($1::uuid[], $2::date[], $4::text[]) as u(class_id, date, side) group by class_id, date) u
       join class on class.id = u.class_id
       join school on school.id = class.school_id and u.date = ($3::timestamptz at time zone time_zone)::date)
     select s.student_id as "student_id!", d.date as "date!"
     from d cross join lateral (
       select student_id from sighting
       where school_id = d.school_id and date = d.date and kind = 'not-seen' offset 0) s
     join enrolment e on e.student_id = s.student_id and e.class_id = d.class_id and ${enrolledOn('e', 'd.date')}
     union
     select away.student_id, d.date
     from d cross join lateral (
       select e.student_id from enrolment e join ${markOn('d.date', 'school')} m on true
       where d.by_school and exists (
           select from sighting where school_id = d.school_id and date = d.date and source in ('gate', 'bus'))
         and e.class_id = d.class_id and ${enrolledOn('e', 'd.date')} and m.status in ('absent', 'leave')
         and exists (select from sighting where student_id = e.student_id and date = d.date offset 0)
       offset 0) away`,
    [...columnsOf(days), tx.now, days.map(({ side }) => side)],
  );
  for (const [date, own] of Map.groupBy(doubted, (each) => each.date)) {
    const studentIds = own.map(({ studentId }) => studentId);
    await raiseSearches(tx, studentIds, date);
  }
}
