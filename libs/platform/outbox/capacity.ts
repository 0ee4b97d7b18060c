import type { QueueName } from './jobs.js';

/**
 * `consumers` is how many of a queue's jobs one worker runs at once. `share` is how many of them
 * one lane may have in Redis, so that a school with a long line always leaves room for the others.
 */
export const CAPACITY: Record<QueueName, { consumers: number; share: number }> = {
  urgent: { consumers: 8, share: 2 },
  'alert-mail': { consumers: 32, share: 8 },
  'alert-sms': { consumers: 32, share: 8 },
  'alert-push': { consumers: 64, share: 16 },
  'alert-whatsapp': { consumers: 32, share: 8 },
  'alert-voice': { consumers: 16, share: 4 },
  'account-mail': { consumers: 6, share: 3 },
  bulk: { consumers: 4, share: 2 },
  'bulk-paid': { consumers: 12, share: 4 },
};

/** A batch that waits for its school's turn takes no consumer, so a worker holds this many more jobs. */
export const URGENT_MAY_WAIT = 56;
