import type { Platform } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { sendBatch } from '#core/school/circulars/send-batch';
import { settleDueCirculars } from '#core/school/circulars/settle';
import { type AreaJobs, eachInTransaction } from '../relay/handler.js';

export function schoolJobs({ db, log }: Platform): AreaJobs<'send-circular'> {
  return {
    handlers: { 'send-circular': eachInTransaction(db, sendBatch) },
    schedules: [repeat('circulars', 1000, log, () => settleDueCirculars(db))],
  };
}
