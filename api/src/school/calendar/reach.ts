import type { Reach } from '#contracts/school/settings';
import { GRADES } from '#domain/grades';
import { FAILING_AFTER } from '#domain/messages/channels';
import type { Closure } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledDuring } from '#core/school/roster/enrolment-sql';
import type { News } from './tell-families.js';

/**
 * The pupils at whose guardians' addresses a piece of news has not arrived, and is not on its way.
 * A notification under the bell does not count, since nobody sees it without opening the app.
 */
export async function readReach(
  sql: Sql,
  { id, schoolId }: Closure,
  { type, from, to, classes }: News,
  today: string,
): Promise<Reach> {
  const classIds = classes.map((each) => each.id);
  const start = from > today ? from : today;
  const rows = await sql.query(
    `with hopeful as materialized (
       select address, state from delivery
       where content->>'closureId' = $2 and content->>'type' = $3 and content->>'from' = $4
         and (state = 'sent' or state = 'queued' and failures < $8)
     ), pupil as materialized (
       select distinct on (student_id) student_id, class_id from expected_enrolment
       where school_id = $1 and class_id = any($5) and ${enrolledDuring('expected_enrolment', '$6', '$7')}
       order by student_id, first_day
     ), told as materialized (
       select student_id, bool_or(state = 'sent') as is_sent
       from pupil join reachable_contact r using (student_id)
       cross join unnest(array[r.address, r.phone, r.own_phone] || r.devices::text[]) as place(address)
       join hopeful on hopeful.address = place.address
       where r.kind = 'guardian' group by student_id)
     select student.id as student_id, student.name, ${CLASS_NAME} as class_name,
       is_sent is not null as is_waiting,
       (select coalesce(jsonb_agg(jsonb_build_object('name', name, 'phone', phone) order by position), '[]')
        from reachable_contact where student_id = student.id and kind = 'guardian' and phone is not null) as guardians
     from pupil left join told using (student_id)
     join student on student.id = student_id join class on class.id = class_id
     where is_sent is not true
     order by array_position($9::text[], grade), section, student.name, student.id`,
    [schoolId, id, type, from, classIds, start, to, FAILING_AFTER, GRADES],
  );
  return {
    waiting: rows.filter(({ isWaiting }) => isWaiting).length,
    notReached: rows.flatMap(({ isWaiting, ...pupil }) => (isWaiting ? [] : [pupil])),
  };
}
