import { MORNING_STEPS } from '#domain/attendance/morning';
import { addDays, dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { noteMorningDone } from '../../school/settings/school.js';
import { bellOn, expectedRegisters } from '../registers/registers-today.js';
import { chaseRegisters } from './chase-registers.js';
import { remindFamilies } from './remind-families.js';

/** Takes the school's steps around the bell that have fallen due. The caller has locked the school. */
export async function takeMorningSteps(tx: Tx, id: string): Promise<void> {
  const { now } = tx;
  const school = await tx.em.findOneOrFail(School, id);
  const today = dayIn(now, school.timeZone);
  const stepsOn = async (date: string) => {
    const bell = (await bellOn(tx, school, date)).getTime();
    return MORNING_STEPS.map((step) => ({
      ...step,
      bell,
      at: new Date(bell + step.minutes * 60_000),
    }));
  };

  // Steps missed yesterday are dropped, and today's overdue ones go as one message.
  const steps = await stepsOn(today);
  const due = steps.filter(
    ({ at }) => at > (school.morningDoneAt ?? school.createdAt) && at <= now,
  );
  const [first] = due;
  if (first) {
    const registers = await expectedRegisters(tx, school, today);
    const minutes = Math.floor((now.getTime() - first.bell) / 60_000);
    if (minutes < 0) await remindFamilies(tx, school, today, registers);
    const staff = due.flatMap(({ to }) => (to === 'families' ? [] : to));
    await chaseRegisters(tx, school, { date: today, minutes }, registers, staff);
  }
  const next = [...steps, ...(await stepsOn(addDays(today, 1)))].find(({ at }) => at > now);
  noteMorningDone(tx, school, next?.at ?? now);
}
