import { CHASES, REMINDER_MINUTES } from '#domain/attendance/morning';
import type { Audience } from '#domain/audiences';
import { addDays, dayIn } from '#domain/days';
import { timeOn } from '#domain/school/shifts';
import { School } from '#platform/entities/schools';
import { RollCall, Shift } from '#platform/entities/shifts';
import type { Tx } from '#platform/sql';
import { noteMorningDone } from '../../school/settings/school.js';
import { expectedRegisters } from '../registers/registers-today.js';
import { readRollsOwed } from '../roll-calls/rolls-not-taken.js';
import { askFamilies } from './ask-families.js';
import { chaseStaff } from './chase-staff.js';
import { remindFamilies } from './remind-families.js';

const after = (at: Date, minutes: number): Date => new Date(at.getTime() + minutes * 60_000);

/** Takes the steps around the school's bells and roll calls that have fallen due. The caller has locked the school. */
export async function takeMorningSteps(tx: Tx, id: string): Promise<void> {
  const school = await tx.em.findOneOrFail(School, id);
  const today = dayIn(tx.now, school.timeZone);
  const steps = await stepsOn(tx, school, today);
  // Steps missed yesterday are dropped, and today's overdue ones go as one message.
  const isDue = (at: Date): boolean =>
    at > (school.morningDoneAt ?? school.createdAt) && at <= tx.now;
  if (steps.some(isDue)) await takeSteps(tx, school, today, isDue);

  const coming = [...steps, ...(await stepsOn(tx, school, addDays(today, 1)))];
  const [next] = coming.filter((at) => at > tx.now).sort((a, b) => +a - +b);
  noteMorningDone(tx, school, next ?? tx.now);
}

async function takeSteps(
  tx: Tx,
  school: School,
  date: string,
  isDue: (at: Date) => boolean,
): Promise<void> {
  const registers = await expectedRegisters(tx, school, date);
  const toRemind = registers.filter(({ bellAt }) => {
    const at = after(bellAt, REMINDER_MINUTES);
    // A restore takes the day's chases again, but no reminder from before it.
    return isDue(at) && at >= school.morningDueAt && tx.now < bellAt;
  });
  if (toRemind.length > 0) {
    await remindFamilies(tx, school, date, toRemind);
    await askFamilies(tx, school, date, toRemind);
  }

  const turnOf = (dueAt: Date): { dueAt: Date; to: Audience[] } => ({
    dueAt,
    to: CHASES.filter(({ minutes }) => isDue(after(dueAt, minutes))).map(({ to }) => to),
  });
  const day = { schoolId: school.id, date };
  const facts = { school: school.name, date };
  const late = registers
    .filter(({ marked, enrolled }) => marked < enrolled)
    .map((register) => ({ ...register, ...turnOf(register.bellAt) }));
  await chaseStaff(tx, day, late, (own, minutes) => ({
    ...{ type: 'late-registers', ...facts, minutes },
    classes: own.map(({ className }) => className),
  }));

  const owed = await readRollsOwed(tx, school, registers, date);
  const rolls = owed.map((roll) => ({ ...roll, ...turnOf(roll.dueAt) }));
  await chaseStaff(tx, day, rolls, (own, minutes) => ({
    ...{ type: 'late-rolls', ...facts, minutes },
    rolls: own.map(({ classId, rollCallId, name, register: { className } }) => ({
      ...{ classId, className, rollCallId, name },
    })),
  }));
}

/** When each of that day's reminders and chases falls. */
async function stepsOn(tx: Tx, school: School, date: string): Promise<Date[]> {
  const shifts = await tx.em.find(Shift, { schoolId: school.id });
  const rollCalls = await tx.em.find(RollCall, { schoolId: school.id });
  const bells = [school.bellTime, ...shifts.flatMap(({ bellTime }) => bellTime ?? [])];
  const times = await tx.query(
    `select ($1::date + time) at time zone $3 as "at!"
     from unnest($2::time[]) with ordinality as given(time, place) order by place`,
    [date, [...bells, ...rollCalls.flatMap((each) => timeOn(each, date) ?? [])], school.timeZone],
  );
  return [
    ...times.slice(0, bells.length).map(({ at }) => after(at, REMINDER_MINUTES)),
    ...times.flatMap(({ at }) => CHASES.map(({ minutes }) => after(at, minutes))),
  ];
}
