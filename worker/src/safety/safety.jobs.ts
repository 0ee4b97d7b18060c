import type { Platform } from '#platform/platform';
import { type AreaJobs, eachInTransaction } from '../relay/handler.js';
import { compare, type Publish } from './compare/compare.js';
import { gatherDigest } from './ladder/digest.js';
import { ladderSteps } from './ladder/ladder-step.js';
import { tellStaff } from './ladder/tell-staff.js';

export function safetyJobs(
  { db }: Platform,
  publish: Publish,
): AreaJobs<'compare' | 'ladder-step' | 'tell-staff' | 'digest'> {
  return {
    handlers: {
      compare: (tasks) => compare(db, publish, tasks),
      'ladder-step': (tasks) => db.transaction((tx) => ladderSteps(tx, tasks)),
      'tell-staff': async (tasks) => {
        for (const schoolId of new Set(tasks.flatMap(({ schoolId }) => schoolId ?? [])))
          await db.transaction((tx) => tellStaff(tx, schoolId));
      },
      digest: eachInTransaction(db, gatherDigest),
    },
    schedules: [],
  };
}
