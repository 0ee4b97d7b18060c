import { wallClock } from '#domain/days';
import { leftAboard, trustsRegisters } from '#domain/safety/left-aboard';
import type { BusRun } from '#platform/entities/runs';
import type { Tx } from '#platform/sql';
import { tellOnce } from '../../messages/delivery/tell-once.js';
import type { BusDay } from './bus-day.js';
import type { BusPupil } from './read-passengers.js';
import { tellStaff } from './tell-staff.js';

type Left = ReturnType<typeof leftAboard<BusPupil>>[number];

/** Tells staff of children who are left aboard, and gives those who now count as missing. */
export async function checkAboard(
  tx: Tx,
  day: BusDay,
  run: BusRun,
  aboard: BusPupil[],
): Promise<BusPupil[]> {
  const left = leftAboard(run, aboard);
  const isUnseen = ({ pupil }: Left): boolean => ['on-bus', 'missing'].includes(pupil.where.state);

  // Ticks that arrive after another phone has ended the run have no attempt, and go only to staff.
  const worrying = left.filter((each) =>
    each.attempt ? !each.attempt.isLate || isUnseen(each) : run.endedAt && isUnseen(each),
  );
  const untold = await tellOnce(tx, worrying, ({ pupil: { studentId }, boardedAt, attempt }) => ({
    ...{ studentId, date: run.date },
    what: `aboard ${attempt?.at ?? boardedAt}`,
  }));
  for (const [attempt, some] of Map.groupBy(untold, (each) => each.attempt)) {
    const timeOf = (at: Date | string): string => wallClock(new Date(at), day.school.timeZone).time;
    const news = {
      type: 'still-aboard',
      pupils: some.map(({ pupil }) => `${pupil.name} (${pupil.className})`),
      by: attempt ? attempt.by : (run.endedBy ?? run.ledBy),
      time: timeOf(attempt?.at ?? run.endedAt ?? tx.now),
      alarmTime: attempt ? timeOf(attempt.dueAt) : null,
    } as const;
    const studentIds = some.map(({ pupil }) => pupil.studentId);
    await tellStaff(tx, day, ['crew', 'office', 'head'], news, studentIds);
  }

  const wasTold = run.attempts.some(({ isStaffTold }) => isStaffTold);
  const standing = run.attempts.filter((attempt) => left.some((each) => each.attempt === attempt));
  run.attempts = standing.map((attempt) => ({
    ...attempt,
    isStaffTold: attempt.isStaffTold || untold.some((each) => each.attempt === attempt),
  }));
  if (wasTold && standing.length === 0)
    await tellStaff(tx, day, ['office', 'head'], { type: 'aboard-settled', isResumed: false });

  const due = left.filter(
    (each) =>
      each.attempt &&
      new Date(each.attempt.dueAt) <= tx.now &&
      (isUnseen(each) || !trustsRegisters(each.attempt, left.length)),
  );
  return due.map(({ pupil }) => pupil);
}
