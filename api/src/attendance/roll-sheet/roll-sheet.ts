import type { ClassSheet, RollCell, RollSheet } from '#contracts/attendance/roll-sheet';
import { GRADES } from '#domain/grades';
import { daysOf, type Span, spanOfMonth } from '#domain/school/calendar';
import { timeOn } from '#domain/school/shifts';
import type { School } from '#platform/entities/schools';
import { RollCall } from '#platform/entities/shifts';
import type { Sql } from '#platform/sql';
import { readRollsNotTaken } from '#core/attendance/roll-calls/rolls-not-taken';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { readClassHours } from '#core/school/shifts/class-hours';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { readClassDays, readRegisters, readRolls, takenCell } from './takings.queries.js';

/** Leaves out a class that has no day to show. */
export async function readRollSheet(
  sql: Sql,
  caller: StaffCaller,
  query: { month?: string; classId?: string },
): Promise<RollSheet> {
  const { schoolId } = caller;
  if (query.classId) await findClass(sql, caller, query.classId);
  const { school, today } = await readSchoolDay(sql, schoolId);
  const month = query.month ?? today.slice(0, 7);
  const { from, to } = spanOfMonth(month);
  const span = { from, to: to < today ? to : today };
  const classes = await sql.query(
    `select id as class_id, ${classNameOn('$3::date')} as class_name from class
     where school_id = $1 and ($2::uuid is null or id = $2) order by array_position($4, grade), section`,
    [schoolId, query.classId, to, GRADES],
  );
  const items = [];
  for (const each of classes.filter(({ classId }) => seesClass(caller, { schoolId, classId })))
    items.push({ ...each, ...(await readClassSheet(sql, school, each.classId, span)) });
  return { month, timeZone: school.timeZone, items: items.filter(({ days }) => days.length > 0) };
}

async function readClassSheet(
  sql: Sql,
  school: School,
  classId: string,
  span: Span,
): Promise<Pick<ClassSheet, 'rollCalls' | 'days'>> {
  const classDays = await readClassDays(sql, classId, daysOf(span), school.timeZone);
  const dates = classDays.map(({ date }) => date);
  const hours = await readClassHours(sql, [classId]);
  const registers = await readRegisters(sql, classId, span, school.timeZone);
  const rolls = await readRolls(sql, classId, span);
  const missed = await readRollsNotTaken(sql, school, [classId], dates);

  const rollCalls = (await sql.em.find(RollCall, { schoolId: school.id }))
    .flatMap((rollCall) => {
      const { id, name, shiftId, time } = rollCall;
      const own = dates.filter((date) => hours.shiftOn(classId, date) === shiftId);
      const times = [...new Set(own.flatMap((date) => timeOn(rollCall, date) ?? []))];
      if (times.length > 0) return { id, name, times };
      return rolls.some(({ rollCallId }) => rollCallId === id) ? { id, name, times: [time] } : [];
    })
    .sort((a, b) => a.times.join().localeCompare(b.times.join()));

  const rollOn = (date: string, id: string): RollCell => {
    const isIt = (each: { date: string; rollCallId: string }): boolean =>
      each.date === date && each.rollCallId === id;
    const [taken, owed] = [rolls.find(isIt), missed.find(isIt)];
    if (taken) return takenCell(taken);
    return owed ? { state: owed.hasPupils ? 'not-taken' : 'nobody' } : null;
  };
  const days = classDays.flatMap(({ date, closure, enrolled, bellAt }) => {
    const isWorking = hours.isWorking(classId, date);
    const taken = registers.find((each) => each.date === date);
    const isOwed = isWorking && !closure && bellAt <= sql.now;
    const owed: RollCell = isOwed ? { state: 'not-taken' } : null;
    const register = taken ? takenCell(taken, enrolled - taken.counted - taken.notSeen) : owed;
    const cells = rollCalls.map(({ id }) => rollOn(date, id));
    return isWorking || taken || cells.some(Boolean)
      ? { date, closure, register, rolls: cells }
      : [];
  });
  return { rollCalls, days };
}
