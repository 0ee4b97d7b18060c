import type { Delivery } from '#platform/entities/messages';
import { describeError } from '#platform/log';
import type { Platform } from '#platform/platform';
import { FAILING_AFTER } from '#core/safety/ladder/call-list';
import type { WorkerMetrics } from '../../metrics.js';
import { Refusal } from '../channels/sender.js';
import { recordAttempt } from './record-attempt.js';
import { warnAdmins } from './warn-admins.js';

/** After this many a message is given up: with the back-off, some eight hours of trying. */
const MAX_FAILURES = 500;

/** Records and logs why a provider did not take a message, and says whether to try again. */
export async function recordFailure(
  { db, log }: Platform,
  metrics: WorkerMetrics,
  delivery: Delivery,
  error: unknown,
): Promise<boolean> {
  const { id: deliveryId, channel } = delivery;
  const failures = delivery.failures + 1;
  const { blame = 'service', code } = error instanceof Refusal ? error : {};
  const reason = reasonOf(error);
  const triesAgain = blame === 'service' && failures < MAX_FAILURES;

  const level = blame === 'recipient' ? 'warn' : 'error';
  log[level]({ deliveryId, channel, blame, code, reason, triesAgain }, 'message not taken');
  metrics.deliveries.inc({ channel, outcome: triesAgain ? 'retried' : 'failed' });
  const fault = blame === 'recipient' ? undefined : reason;
  await recordAttempt(db, delivery, triesAgain ? 'queued' : 'failed', fault);
  if (triesAgain && failures === FAILING_AFTER && channel !== 'mail')
    await db.transaction((tx) => warnAdmins(tx, channel, reason));
  return triesAgain;
}

/** Without addresses or tokens. `fetch` keeps what went wrong in its error's cause. */
function reasonOf(error: unknown): string {
  const { cause } = Object(error) as Error;
  return [error, cause]
    .map((each) => describeError(each).message)
    .filter(Boolean)
    .join(': ')
    .slice(0, 300)
    .toWellFormed();
}
