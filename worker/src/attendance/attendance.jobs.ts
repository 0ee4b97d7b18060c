import type { Platform } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { applyOverdueDispute } from '#core/attendance/marks/overdue-dispute';
import { type AreaJobs, eachInTransaction } from '../relay/handler.js';
import { runMornings } from './mornings/mornings.js';
import { recountRange } from './statistics/recount-range.js';

export function attendanceJobs({ db, log }: Platform): AreaJobs<'dispute-deadline' | 'recount'> {
  return {
    handlers: {
      'dispute-deadline': eachInTransaction(db, applyOverdueDispute),
      recount: eachInTransaction(db, recountRange),
    },
    schedules: [repeat('mornings', 1000, log, () => runMornings(db, log))],
  };
}
