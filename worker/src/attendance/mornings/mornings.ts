import { addDays, dayIn } from '#domain/days';
import { MORNING_STEPS } from '#domain/attendance/morning';
import type { Database } from '#platform/database';
import { School } from '#platform/entities/schools';
import type { Log } from '#platform/log';
import type { Tx } from '#platform/sql';
import { bellOn, expectedRegisters } from '#core/attendance/registers/registers-today';
import { startPromotionIfDue } from '#core/school/promotion/start-promotion';
import { chaseRegisters } from './chase-registers.js';
import { remindFamilies } from './remind-families.js';

/** Runs each school's steps around the bell. The deadline is a column, which any worker may claim. */
export async function runMornings(db: Database, log: Log): Promise<void> {
  const due = await db.query(
    'select id from school where morning_due_at <= $1 order by morning_due_at',
    [db.now],
  );
  for (const { id } of due) {
    await db
      .transaction((tx) => runMorning(tx, id))
      .catch((err: unknown) => {
        log.error({ err, schoolId: id }, 'morning steps failed');
      });
  }
}

async function runMorning(tx: Tx, id: string): Promise<void> {
  const { now } = tx;
  const claimed = await tx.query(
    'select from school where id = $1 and morning_due_at <= $2 for no key update skip locked',
    [id, now],
  );
  if (claimed.length === 0) return;
  // A worker that was down at midnight must not chase last year's classes.
  await startPromotionIfDue(tx, id);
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

  // Yesterday's steps are past mending, and today's overdue ones go as one.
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
  school.morningDoneAt = now;
  school.morningDueAt =
    [...steps, ...(await stepsOn(addDays(today, 1)))].find(({ at }) => at > now)?.at ?? now;
}
