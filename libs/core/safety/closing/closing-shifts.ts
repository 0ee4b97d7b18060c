import { dayIn } from '#domain/days';
import { GRADES } from '#domain/grades';
import { timeOn } from '#domain/school/shifts';
import type { School } from '#platform/entities/schools';
import { RollCall, Shift } from '#platform/entities/shifts';
import { onlyRow } from '#platform/run-statement';
import type { Sql } from '#platform/sql';
import { closedOn } from '../../school/calendar/closure-sql.js';
import { classNameOn } from '../../school/roster/class-name-sql.js';
import { readClassHours } from '../../school/shifts/class-hours.js';

export interface ClosingClass {
  id: string;
  name: string;
  isRollTaken: boolean;
  /** Its roll is on record with its count, but without its sightings. */
  isOnlyCounted: boolean;
}

/** One shift on one day. */
export interface ClosingShift {
  schoolId: string;
  date: string;
  shiftId: string;
  name: string;
  rollCallId: string;
  rollDueAt: Date;
  endsAt: Date;
  classes: ClosingClass[];
}

/**
 * The shifts that have a day to close, earliest first: those with a home-time roll that some class
 * has taken, or is expected to.
 */
export async function readClosingShifts(
  sql: Sql,
  school: School,
  date: string,
): Promise<ClosingShift[]> {
  const schoolId = school.id;
  const rollCalls = await sql.em.find(RollCall, { schoolId, isHomeTime: true });
  if (rollCalls.length === 0) return [];
  const shifts = await sql.em.find(Shift, { schoolId });
  const classes = await sql.query(
    `select class.id, ${classNameOn('$2')} as "name!", ${closedOn('class.id', '$2')} as is_closed,
       roll.roll_call_id, coalesce(roll.counted > 0 and not exists (
         select from enrolment e join sighting s on (s.student_id, s.date) = (e.student_id, $2)
         where e.class_id = class.id), false) as is_only_counted
     from class
     left join lateral (
       select * from roll where (class_id, date) = (class.id, $2) and roll_call_id = any($3)
       order by taken_at desc limit 1) roll on true
     where class.school_id = $1 order by array_position($4::text[], grade), section`,
    [schoolId, date, rollCalls.map(({ id }) => id), [...GRADES]],
  );
  const hours = await readClassHours(
    sql,
    classes.map(({ id }) => id),
  );

  // A roll that has been taken keeps its class, even if the class or the roll call has changed since.
  const byShift = Map.groupBy(
    classes.flatMap(({ rollCallId, isClosed, ...each }) => {
      const isOpen = school.attendanceEnabled && !isClosed && hours.isWorking(each.id, date);
      const shiftId = hours.shiftOn(each.id, date);
      const rollCall = rollCalls.find((it) =>
        rollCallId ? it.id === rollCallId : isOpen && it.shiftId === shiftId && timeOn(it, date),
      );
      return rollCall ? { rollCall, own: { ...each, isRollTaken: rollCallId !== null } } : [];
    }),
    ({ rollCall }) => rollCall.shiftId,
  );

  const found: ClosingShift[] = [];
  for (const [shiftId, all] of byShift) {
    const used = all.map(({ rollCall }) => rollCall);
    const rollCall = used.find((each) => timeOn(each, date)) ?? used[0];
    if (!rollCall) continue;
    const shift = shifts.find(({ id }) => id === shiftId);
    const time = timeOn(rollCall, date) ?? rollCall.time;
    // A shift's former ends are not kept, so an earlier day goes by its roll's time.
    const end = date === dayIn(sql.now, school.timeZone) ? shift?.endTime : null;
    const times = await sql.query(
      `select ($1::date + $2::time) at time zone $4 as "roll_due_at!",
         ($1::date + greatest($2::time, $3::time)) at time zone $4 as "ends_at!"`,
      [date, time, end ?? time, school.timeZone],
    );
    found.push({
      ...{ schoolId, date, shiftId, name: shift?.name ?? rollCall.name, rollCallId: rollCall.id },
      ...onlyRow(times),
      classes: all.map(({ own }) => own),
    });
  }
  return found.sort((a, b) => +a.endsAt - +b.endsAt);
}
