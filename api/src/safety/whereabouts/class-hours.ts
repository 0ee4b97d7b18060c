import { closedOn } from '#core/school/calendar/closure-sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { GRADES } from '#domain/grades';
import type { Hours } from '#domain/safety/standing';
import { isWorkingDay } from '#domain/school/calendar';
import type { Sql } from '#platform/sql';

export interface ClassHours extends Hours {
  id: string;
  name: string;
  hasRollCalls: boolean;
}

/** Where each of the school's classes is in its day, in the classes' order. */
export async function readClassHours(
  sql: Sql,
  schoolId: string,
  date: string,
  onlyId?: string,
): Promise<ClassHours[]> {
  const rows = await sql.query(
    `select class.id, ${CLASS_NAME} as name, hours.week as "week!", ${closedOn('class.id', '$2')} as is_closed,
       ($2::date + hours.bell_time::time) at time zone time_zone as "bell_at!",
       ($2::date + hours.end_time::time) at time zone time_zone as ends_at,
       (select bool_or(is_home_time) from roll_call
        where shift_id = hours.shift_id and $2 between first_day and coalesce(last_day, 'infinity')) as has_home_time
     from class
     join school on school.id = class.school_id
     join class_shift hours on hours.class_id = class.id
     where class.school_id = $1 and ($4::uuid is null or class.id = $4)
     order by array_position($3, grade), section`,
    [schoolId, date, GRADES, onlyId],
  );
  return rows.map(({ week, bellAt, endsAt, hasHomeTime, ...row }) => ({
    ...row,
    isWorkingDay: isWorkingDay(week, date),
    hasBegun: bellAt <= sql.now,
    endedAt: endsAt && endsAt <= sql.now && !hasHomeTime ? endsAt : null,
    hasRollCalls: hasHomeTime !== null,
  }));
}
