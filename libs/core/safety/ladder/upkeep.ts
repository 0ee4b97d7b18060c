import { deleteOld, statement } from '#platform/upkeep';

export const pruneHolds = statement(deleteOld('hold', 'date < $1::timestamptz::date'));

/** A summary that was waiting counts as sent, so that its all-clear follows. */
export const writeOffWaitingSummaries = statement(
  `update summary_line set waiting = null, alerted_as = case
     when waiting = 'all-clear' then null when waiting <> 'hold' then waiting end
   where waiting is not null`,
);
