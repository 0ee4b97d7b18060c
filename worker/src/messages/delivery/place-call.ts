import { GRACE_SECONDS, RING_SECONDS } from '#domain/messages/calls';
import { FAILING_AFTER } from '#domain/messages/channels';
import { Delivery } from '#platform/entities/messages';
import { describeError } from '#platform/log';
import type { Sql } from '#platform/sql';
import { withoutBarred } from '#core/messages/delivery/barred-readers';
import { countPaid } from '#core/messages/delivery/caps';
import { readdress } from '#core/messages/delivery/readdress';
import { recordCallResult, recordPlaced } from '#core/messages/delivery/record-call';
import { warnAdmins } from '#core/messages/delivery/warn-admins';
import { Refusal } from '../channels/sender.js';
import type { Dialler, Placed } from '../channels/voice.js';
import type { Courier } from './deliver.js';

export type Caller = Pick<Courier, 'platform' | 'metrics' | 'record'> & { dialler: Dialler };

/** Unlike a message, a call is tried again only if it was surely not placed, and only for a minute. */
export async function placeCall(caller: Caller, deliveryId: string): Promise<void> {
  const { platform, metrics, record, dialler } = caller;
  const { db } = platform;
  const delivery = await db.em.findOne(Delivery, { id: deliveryId, state: 'queued' });
  if (!delivery) return;
  const isStale = (delivery.expiresAt ?? db.now) <= db.now;
  const number = !isStale && (await isStillWanted(db, delivery)) && (await readdress(db, delivery));
  if (!number) {
    const hasFailed = isStale && delivery.failures > 0;
    const attempt = hasFailed
      ? ({ state: 'failed', fault: delivery.fault ?? undefined, hindrance: 'provider' } as const)
      : ({ state: 'withheld', hindrance: isStale ? 'expired' : undefined } as const);
    return db.transaction(async (tx) => {
      await record(tx, { delivery, ...attempt });
      await recordCallResult(tx, deliveryId, null);
    });
  }

  let placed: Placed;
  try {
    placed = await dialler.dial(deliveryId, number);
  } catch (error) {
    // Throwing has the relay run the job again.
    if (await recordFailure(caller, delivery, error)) throw error;
    return;
  }
  metrics.deliveries.inc({ channel: 'voice', outcome: 'sent' });
  await countPaid(db, delivery);
  await db.transaction(async (tx) => {
    await record(tx, { delivery, state: 'sent', providerId: placed.sid });
    await recordPlaced(tx, deliveryId, placed.queueSeconds + RING_SECONDS + GRACE_SECONDS);
  });
}

async function isStillWanted(sql: Sql, delivery: Delivery): Promise<boolean> {
  const { issueId, issueRound, side, content } = delivery;
  if (!(await withoutBarred(sql, delivery))) return false;
  if (!issueId) return true;
  const wanted = await sql.query(
    `select from issue join school on school.id = issue.school_id
     where issue.id = $1 and case when $3 = 'all-clear' then accounted_for
       else round = $2 and not accounted_for and approved_at is not null
         and ($4 = 'school' or (held_until > $5) is not true) end`,
    [issueId, issueRound, content.type, side, sql.now],
  );
  return wanted.length > 0;
}

/** Says whether to try again. */
async function recordFailure(
  { platform: { db, log }, metrics, record }: Caller,
  delivery: Delivery,
  error: unknown,
): Promise<boolean> {
  const { id: deliveryId, channel, failures } = delivery;
  const refusal = error instanceof Refusal ? error : null;
  const { blame = 'service', code } = refusal ?? {};
  const reason = describeError(error).message;
  const triesAgain = refusal?.blame === 'service';
  const isOurs = blame !== 'recipient';

  const fields = { deliveryId, channel, blame, code, reason, triesAgain };
  log[isOurs ? 'error' : 'warn'](fields, 'message not taken');
  metrics.deliveries.inc({ channel, outcome: triesAgain ? 'retried' : 'failed' });
  await db.transaction(async (tx) => {
    await record(tx, {
      delivery,
      state: triesAgain ? 'queued' : 'failed',
      ...(isOurs ? { fault: reason, hindrance: 'provider' } : { hindrance: 'unreachable' }),
    });
    if (!triesAgain) await recordCallResult(tx, deliveryId, refusal ? null : 'unknown');
    if (isOurs && (!triesAgain || failures + 1 === FAILING_AFTER))
      await warnAdmins(tx, 'voice', reason);
  });
  return triesAgain;
}

/** One try only. A call that rings after all says how things stand by then. */
export async function cancelCall({ platform, dialler }: Caller, deliveryId: string): Promise<void> {
  const call = await platform.db.em.findOne(Delivery, { id: deliveryId, callResult: null });
  if (!call?.providerId) return;
  await dialler.cancel(call.providerId).catch((error: unknown) => {
    platform.log.warn({ deliveryId, reason: describeError(error).message }, 'call not cancelled');
  });
}
