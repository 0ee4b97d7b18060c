import { timeOn } from '#domain/school/shifts';
import type { School } from '#platform/entities/schools';
import { RollCall } from '#platform/entities/shifts';
import type { Row, Sql } from '#platform/sql';
import { closedOn } from '../../school/calendar/closure-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { readClassHours } from '../../school/shifts/class-hours.js';
import { markOn } from '../marks/mark-sql.js';

/** A pupil's last handover by the time of the roll says whether she is there. With none, her mark does. */
const NOT_TAKEN = `select r."classId" as "class_id!", r.date as "date!",
    r."rollCallId" as "roll_call_id!", r.name as "name!", due.at as "due_at!",
    exists (
      select from enrolment e left join ${markOn('r.date', 'school')} m on true
      where e.class_id = r."classId" and ${enrolledOn('e', 'r.date')} and coalesce(
        (select kind in ('seen', 'gate-in') and source <> 'trip' from sighting s
         where (s.student_id, s.date) = (e.student_id, r.date) and observed_at <= due.at
           and (kind in ('released', 'gate-in', 'gate-out') or kind = 'seen' and (by_name or source <> 'roll')
             or kind = 'boarded' and run_id in (select id from bus_run where school_id = s.school_id and id = s.run_id and direction = 'home'))
           and not exists (
             select from sighting void
             where (void.student_id, void.date, void.voids) = (s.student_id, s.date, s.id))
         order by observed_at desc limit 1),
        m.status not in ('absent', 'leave', 'holiday'), true)) as has_pupils
  from jsonb_to_recordset($1)
    as r("classId" uuid, date date, "rollCallId" uuid, name text, time time, "movedAt" timestamptz)
  cross join lateral (select (r.date + r.time) at time zone $2 as at) due
  where due.at <= $3 and due.at >= coalesce(r."movedAt", '-infinity')
    and not ${closedOn('r."classId"', 'r.date')}
    and not exists (
      select from roll
      where (roll.class_id, roll.date, roll.roll_call_id) = (r."classId", r.date, r."rollCallId"))
  order by due.at, r.name` as const;

export type RollNotTaken = Row<typeof NOT_TAKEN>;

/** The roll calls of those classes and days whose time has come, and which nobody has taken. */
export async function readRollsNotTaken(
  sql: Sql,
  school: School,
  classIds: string[],
  days: string[],
): Promise<RollNotTaken[]> {
  const rollCalls = await sql.em.find(RollCall, { schoolId: school.id });
  if (rollCalls.length === 0) return [];
  const hours = await readClassHours(sql, classIds);
  const expected = classIds.flatMap((classId) =>
    days
      .filter((date) => hours.isWorking(classId, date))
      .flatMap((date) =>
        rollCalls.flatMap((rollCall) => {
          const time = rollCall.shiftId === hours.shiftOn(classId, date) && timeOn(rollCall, date);
          const { id: rollCallId, name } = rollCall;
          const movedAt = hours.movedOn(classId, date);
          return time ? { classId, date, rollCallId, name, time, movedAt } : [];
        }),
      ),
  );
  return sql.query(NOT_TAKEN, [JSON.stringify(expected), school.timeZone, sql.now]);
}

/** Of those registers' classes, the rolls that have somebody to count, each with its register. */
export async function readRollsOwed<Register extends { classId: string }>(
  sql: Sql,
  school: School,
  registers: Register[],
  date: string,
): Promise<(RollNotTaken & { register: Register })[]> {
  const classIds = registers.map(({ classId }) => classId);
  const rolls = await readRollsNotTaken(sql, school, classIds, [date]);
  return registers
    .flatMap((register) =>
      rolls
        .filter(({ classId, hasPupils }) => hasPupils && classId === register.classId)
        .map((roll) => ({ ...roll, register })),
    )
    .sort((a, b) => +a.dueAt - +b.dueAt);
}
