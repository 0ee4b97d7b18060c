import type { ShiftView } from '#contracts/school/shifts';
import { GRADES } from '#domain/grades';
import type { Sql } from '#platform/sql';

export function listShifts(sql: Sql, schoolId: string): Promise<ShiftView[]> {
  return sql.query(
    `select shift.id, shift.name, shift.bell_time is null as is_first, end_time,
       coalesce(shift.bell_time, school.bell_time) as bell_time,
       coalesce(shift.week, school.week) as week,
       array(
         select class.id from class_shift hours join class on class.id = hours.class_id
         where hours.school_id = $1 and hours.shift_id = shift.id
         order by array_position($2, grade), section) as class_ids,
       (select coalesce(json_agg(json_build_object(
           'id', id, 'name', name, 'time', time, 'isHomeTime', is_home_time) order by time), '[]')
        from roll_call where shift_id = shift.id and last_day is null) as roll_calls
     from shift join school on school.id = shift.school_id
     where shift.school_id = $1 order by shift.bell_time nulls first, shift.name`,
    [schoolId, GRADES],
  );
}

/** One that was removed on the day of its making counts only if it was taken. */
export async function hasRollCalls(sql: Sql, schoolId: string): Promise<boolean> {
  const found = await sql.query(
    `select from roll_call where school_id = $1 and (last_day is null or last_day >= first_day
       or exists (
         select from class join roll on roll.class_id = class.id
         where class.school_id = $1 and (date, roll_call_id) = (first_day, roll_call.id))) limit 1`,
    [schoolId],
  );
  return found.length > 0;
}
