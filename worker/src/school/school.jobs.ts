import type { Platform } from '#platform/platform';
import { repeat } from '#platform/repeat';
import type { AreaJobs } from '../relay/handler.js';
import { runPromotions } from './promotion/promotions.js';

export function schoolJobs({ db, log }: Platform): AreaJobs {
  return {
    handlers: {},
    schedules: [repeat('promotions', 1000, log, () => runPromotions(db, log))],
  };
}
