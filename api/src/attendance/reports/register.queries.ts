import type { Span } from '#domain/school/calendar';
import type { Row, Sql } from '#platform/sql';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { enrolledDuring } from '#core/school/roster/enrolment-sql';
import { notFound } from '../../http/problem.js';
import { BY_ROLL_NUMBER } from '../../school/roster/roster-sql.js';

/** A pupil may go and come back, and so have several `spans`. `marks` are from whichever class. */
const MEMBERS = `select e.student_id, student.name, e.roll_no, student.admission_no, e.spans,
    (select coalesce(json_object_agg(date, status), '{}') from counted_mark m
     where m.student_id = e.student_id and date between $2 and $3) as marks
  from (
    select student_id, (array_agg(roll_no order by first_day desc))[1] as roll_no,
      json_agg(json_build_object('from', first_day, 'to', coalesce(last_day, $3))
        order by first_day) as spans
    from enrolment
    where class_id = $1 and ${enrolledDuring('enrolment', '$2', '$3')}
    group by student_id) e
  join student on student.id = e.student_id
  order by ${BY_ROLL_NUMBER}` as const;

export type Member = Row<typeof MEMBERS>;

/** Everyone who was in the class on some day of the span. */
export function readMembers(sql: Sql, classId: string, { from, to }: Span): Promise<Member[]> {
  return sql.query(MEMBERS, [classId, from, to]);
}

/** What the class was called on a day. */
export async function readClassName(sql: Sql, classId: string, day: string): Promise<string> {
  const [found] = await sql.query(
    `select ${classNameOn('$2::date')} as name from class where id = $1`,
    [classId, day],
  );
  if (!found) throw notFound('Class');
  return found.name;
}

export function readClosures(
  sql: Sql,
  classId: string,
  { from, to }: Span,
): Promise<(Span & { name: string })[]> {
  return sql.query(
    `select name, first_day as "from", last_day as "to" from class_closure
     where class_id = $1 and first_day <= $3 and last_day >= $2 order by first_day, name`,
    [classId, from, to],
  );
}
