import type { Reply } from '#contracts/routes';
import type { ClassRolls } from '#contracts/safety/rolls';
import { closedOn } from '#core/school/calendar/closure-sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { wallClock } from '#domain/days';
import { GRADES } from '#domain/grades';
import { rollStateAt } from '#domain/safety/roll';
import { isWorkingDay } from '#domain/school/calendar';
import { timeOn } from '#domain/school/shifts';
import { School } from '#platform/entities/schools';
import { Roll, RollCall } from '#platform/entities/shifts';
import type { Sql } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';

/** Leaves out a class with no pupils, or whose shift has no roll calls. */
export async function readTodaysRolls(sql: Sql, caller: StaffCaller): Promise<Reply<'GET /rolls'>> {
  const { schoolId } = caller;
  const { timeZone, attendanceEnabled } = await sql.em.findOneOrFail(School, schoolId);
  const { day: date, time: now } = wallClock(sql.now, timeZone);
  const classes = await sql.query(
    `select class.id as class_id, ${CLASS_NAME} as class_name, hours.shift_id, hours.week as "week!",
       ${closedOn('class.id', '$4')} as is_closed
     from class join class_shift hours on hours.class_id = class.id
     where class.school_id = $1 and ($2 or class.id = any($3))
       and exists (select from enrolment e where e.class_id = class.id and ${enrolledOn('e', '$4')})
     order by array_position($5, class.grade), class.section`,
    [schoolId, runsSchool(caller, schoolId), caller.classIds, date, [...GRADES]],
  );
  const rollCalls = await sql.em.find(RollCall, { schoolId, lastDay: null });
  const taken = await sql.em.find(Roll, { date, classId: classes.map(({ classId }) => classId) });

  const items = classes.map(({ shiftId, isClosed, ...each }): ClassRolls => {
    const isOpen = attendanceEnabled && !isClosed && isWorkingDay(each.week, date);
    const rolls = rollCalls
      .filter((rollCall) => rollCall.shiftId === shiftId)
      .map((rollCall) => {
        const { id: rollCallId, name, isHomeTime } = rollCall;
        const roll = taken.find(
          (it) => it.classId === each.classId && it.rollCallId === rollCallId,
        );
        const todays = timeOn(rollCall, date);
        const time = todays ?? rollCall.time;
        return {
          ...{ rollCallId, name, time, isHomeTime },
          state: rollStateAt(now, { time, isExpected: isOpen && !!todays, isTaken: !!roll }),
          taken: roll ? { by: roll.takenBy, at: roll.takenAt.toISOString() } : null,
        };
      });
    return { ...each, rolls: rolls.sort((a, b) => a.time.localeCompare(b.time)) };
  });
  return { date, items: items.filter(({ rolls }) => rolls.length > 0) };
}
