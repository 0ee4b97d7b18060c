import { dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { declareMissing } from '../sightings/declare-missing.js';
import { lockForSightings } from '../sightings/record-sightings.js';
import { bookClosing } from './book-closing.js';
import { chaseClosing, turnOf } from './chase-closing.js';
import { type ClosingShift, readClosingShifts } from './closing-shifts.js';
import { type ClosingPupil, readClosing } from './read-closing.js';

const isOverdue = ({ deadlines }: ClosingPupil, now: Date): boolean =>
  (deadlines?.missingAt ?? Infinity) <= now;

/**
 * Chases those who have not been handed over, starts the searches that are due, and books the next
 * look. A day that has passed is left to its page: by now each family knows where its child slept.
 */
export async function closeDay(
  tx: Tx,
  day: { schoolId: string; date: string },
  dueAt: Date,
): Promise<void> {
  const school = await tx.em.findOne(School, day.schoolId);
  if (!school || dayIn(tx.now, school.timeZone) !== day.date) return;
  const shifts = (await readClosingShifts(tx, school, day.date)).filter(({ classes }) =>
    classes.some(({ isRollTaken }) => isRollTaken),
  );
  const read = async (): Promise<Map<ClosingShift, ClosingPupil[]>> => {
    const all = new Map<ClosingShift, ClosingPupil[]>();
    for (const shift of shifts) all.set(shift, await readClosing(tx, shift, dueAt));
    return all;
  };
  const everyone = (all: Map<ClosingShift, ClosingPupil[]>): ClosingPupil[] =>
    [...all.values()].flat();

  // Most looks find nothing due, and so hold up no roll or release.
  let pupils = everyone(await read());
  const due = pupils.filter((each) => turnOf(each, tx.now).length > 0 || isOverdue(each, tx.now));
  if (due.length > 0) {
    await lockForSightings(tx, due);
    const locked = new Set(due.map(({ studentId }) => studentId));
    for (const [shift, all] of await read()) {
      const own = all.filter(({ studentId }) => locked.has(studentId));
      await chaseClosing(tx, school, shift, own, dueAt);
      await declareMissing(
        tx,
        { ...day, rule: 'closing' },
        own.filter((each) => isOverdue(each, tx.now)),
      );
    }
    announce(tx, school.id, { stale: due.map(({ classId }) => ({ key: 'day', classId })) });
    pupils = everyone(await read());
  }

  const coming = pupils.flatMap(({ deadlines, isOfficeTold, isHeadTold }) => [
    isOfficeTold ? null : deadlines?.officeAt,
    isHeadTold ? null : deadlines?.headAt,
    deadlines?.missingAt,
  ]);
  const next = Math.min(...coming.map((at) => +(at ?? Infinity)));
  // What is still overdue, such as a search that could not start, is looked at again in a minute.
  if (next < Infinity)
    await bookClosing(tx, day, new Date(next > +tx.now ? next : +tx.now + 60_000));
}
