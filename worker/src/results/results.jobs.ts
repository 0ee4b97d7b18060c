import type { Platform } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { type AreaJobs, eachInTransaction } from '../relay/handler.js';
import { sendProgress } from './evenings/daily-progress.js';
import { runEvenings } from './evenings/evenings.js';

export function resultsJobs({ db, log }: Platform): AreaJobs<'daily-progress'> {
  return {
    handlers: { 'daily-progress': eachInTransaction(db, sendProgress) },
    schedules: [repeat('evenings', 1000, log, () => runEvenings(db, log))],
  };
}
