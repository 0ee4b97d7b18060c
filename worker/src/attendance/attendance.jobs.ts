import type { Platform } from '#platform/platform';
import { applyOverdueDispute } from '#core/attendance/marks/overdue-dispute';
import { recountRange } from '#core/attendance/statistics/recount';
import { type AreaJobs, eachInTransaction } from '../relay/handler.js';

export function attendanceJobs({ db }: Platform): AreaJobs<'dispute-deadline' | 'recount'> {
  return {
    handlers: {
      'dispute-deadline': eachInTransaction(db, applyOverdueDispute),
      recount: eachInTransaction(db, recountRange),
    },
    schedules: [],
  };
}
