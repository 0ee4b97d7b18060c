import type { Platform } from '#platform/platform';
import { closeDay } from '#core/safety/closing/close-day';
import { gatherDigest } from '#core/safety/ladder/digest';
import { tellStaff } from '#core/safety/ladder/tell-staff';
import { checkRun } from '#core/safety/runs/check-run';
import { checkStop } from '#core/safety/runs/check-stop';
import { compareRiders } from '#core/safety/runs/compare-riders';
import { checkTrip } from '#core/safety/trips/check-trip';
import { type AreaJobs, eachInTransaction } from '../relay/handler.js';
import { checkAwaited } from './arrivals/check-awaited.js';
import { compare, type Publish } from './compare/compare.js';
import { followUp } from './ladder/follow-up.js';
import { ladderSteps } from './ladder/ladder-step.js';
import { ringNextForEach } from './ladder/ring-next.js';

export function safetyJobs(
  { db }: Platform,
  publish: Publish,
): AreaJobs<
  | 'close-day'
  | 'compare'
  | 'ladder-step'
  | 'ring-next'
  | 'tell-staff'
  | 'digest'
  | 'follow-up'
  | 'bulk-follow-up'
  | 'check-run'
  | 'check-stop'
  | 'compare-riders'
  | 'check-awaited'
  | 'check-trip'
> {
  return {
    handlers: {
      compare: (tasks) => compare(db, publish, tasks),
      'ladder-step': (tasks) => db.transaction((tx) => ladderSteps(tx, tasks)),
      'ring-next': (tasks) => db.transaction((tx) => ringNextForEach(tx, tasks)),
      'tell-staff': async (tasks) => {
        for (const schoolId of new Set(tasks.flatMap(({ schoolId }) => schoolId ?? [])))
          await db.transaction((tx) => tellStaff(tx, schoolId));
      },
      'close-day': async (tasks) => {
        for (const { payload, dueAt } of tasks)
          await db.transaction((tx) => closeDay(tx, payload, dueAt));
      },
      'check-awaited': eachInTransaction(db, checkAwaited),
      'check-trip': eachInTransaction(db, checkTrip),
      digest: eachInTransaction(db, gatherDigest),
      'check-run': eachInTransaction(db, checkRun),
      'check-stop': eachInTransaction(db, checkStop),
      'compare-riders': eachInTransaction(db, compareRiders),
      'follow-up': eachInTransaction(db, followUp),
      'bulk-follow-up': eachInTransaction(db, followUp),
    },
    schedules: [],
  };
}
