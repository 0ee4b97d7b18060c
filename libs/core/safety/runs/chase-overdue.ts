import { dayIn, wallClock } from '#domain/days';
import { t } from '#domain/language';
import { standingOnRun } from '#domain/safety/run';
import type { BusRun } from '#platform/entities/runs';
import type { Tx } from '#platform/sql';
import { type BusDay, checkRunAt } from './bus-day.js';
import { type BusPupil, runOf } from './read-passengers.js';
import { tellFamilies } from './tell-families.js';
import { type RunAudience, tellStaff } from './tell-staff.js';

const STEPS: { afterMinutes: number; to: RunAudience | 'families' }[] = [
  { afterMinutes: 0, to: 'crew' },
  { afterMinutes: 5, to: 'office' },
  { afterMinutes: 10, to: 'head' },
  { afterMinutes: 15, to: 'families' },
];

/** Takes the steps that have fallen due, and books the next. It never starts a search. */
export async function chaseOverdue(
  tx: Tx,
  day: BusDay,
  run: BusRun,
  pupils: BusPupil[],
  aboard: BusPupil[],
): Promise<void> {
  const steps = STEPS.map(({ afterMinutes, to }) => ({
    to,
    at: new Date(+run.chaseFrom + afterMinutes * 60_000),
  }));
  const due = steps.slice(run.chased).filter(({ at }) => at <= tx.now);
  if (run.endedAt || due.length === 0) return;
  run.chased += due.length;
  const next = steps[run.chased];
  if (next) checkRunAt(tx, run, next.at);

  const { timeZone } = day.school;
  const isToday = run.date === dayIn(tx.now, timeZone);
  // An earlier day's run is only the office's to tidy up.
  const staff = due
    .flatMap(({ to }) => (to === 'families' ? [] : to))
    .filter((to) => isToday || to === 'office');
  if (staff.length > 0) {
    const { time } = wallClock(run.dueAt, timeZone);
    await tellStaff(tx, day, staff, { type: 'run-overdue', time, aboard: aboard.length });
  }
  if (!isToday || !due.some(({ to }) => to === 'families')) return;
  const from = { direction: run.direction, authorId: null, author: null };
  await tellFamilies(tx, day, unaccountedFor(run, pupils), from, () =>
    t(
      '{{bus}} is taking longer than usual. The likeliest reason is traffic, or a phone with no signal. The school is finding out, and will tell you if anything is wrong.',
      { bus: day.bus.name },
    ),
  );
}

/**
 * The children who may still be on the road. Those who are not ticked count too, since the phone may
 * have died early, unless another child's journey is known to be over.
 */
function unaccountedFor(run: BusRun, pupils: BusPupil[]): BusPupil[] {
  const hasArrived = pupils.some(
    ({ sightings, where }) =>
      where.state !== 'on-bus' &&
      where.state !== 'missing' &&
      sightings.some(({ kind, runId }) => kind === 'boarded' && runId === run.id),
  );
  const setsOutFrom = run.direction === 'home' ? ['at-school', 'not-arrived'] : ['not-arrived'];
  return pupils.filter((pupil) => {
    const standing = standingOnRun(runOf(run), pupil);
    const { state } = pupil.where;
    if (standing === 'aboard') return state === 'on-bus';
    return standing === 'waiting' && !hasArrived && setsOutFrom.includes(state);
  });
}
