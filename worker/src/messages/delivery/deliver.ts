import { type Channel, FAILING_AFTER, isTextChannel } from '#domain/messages/channels';
import { PATIENCE_SECONDS } from '#domain/messages/receipts';
import { headline, writeLetter } from '#core/messages/letters/write-letter';
import { languageOfNotice } from '#domain/messages/staff-notices';
import type { Database } from '#platform/database';
import { Delivery } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import { describeError } from '#platform/log';
import type { Platform } from '#platform/platform';
import { hashToken } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { uncountPaid } from '#core/messages/delivery/caps';
import { readdress } from '#core/messages/delivery/readdress';
import { type Message, Refusal, type Sender } from '../channels/sender.js';
import { currentNotice } from './current-notice.js';
import { holdBack } from './hold-back.js';
import type { DeliveryMetrics } from './delivery-metrics.js';
import type { Attempt } from '#core/messages/delivery/record-attempt';
import { warnAdmins } from '#core/messages/delivery/warn-admins';

/** After this many a message is given up: with the back-off, some eight hours of trying. */
const MAX_FAILURES = 500;

export interface Courier {
  platform: Platform;
  metrics: DeliveryMetrics;
  senders: Partial<Record<Channel, Sender>>;
  /** Calls `recordAttempt`, and does whatever else must commit with it. */
  record: (tx: Tx, attempt: Attempt) => Promise<void>;
}

/** At least once: a crash between sending and recording sends the same message again. */
export async function deliver(courier: Courier, deliveryId: string): Promise<void> {
  const { platform, metrics, senders, record } = courier;
  const { db } = platform;
  const delivery = await db.em.findOne(Delivery, { id: deliveryId, state: 'queued' });
  if (!delivery?.address) return;
  const { channel, address: queuedFor } = delivery;
  const language = languageOfNotice(delivery.content, delivery.language);
  const message = await inLanguage(language, () => messageOf(platform, delivery));
  if (!message) return db.transaction((tx) => record(tx, { delivery, state: 'withheld' }));

  const held = await holdBack(db, delivery, message.address, queuedFor);
  if (held) return db.transaction((tx) => record(tx, { delivery, ...held }));

  let providerId: string | undefined;
  try {
    const sender = senders[channel];
    if (!sender) throw new Refusal('service', `This worker cannot send by ${channel}`);
    providerId = (await inLanguage(language, () => sender.send(message))) ?? undefined;
  } catch (error) {
    await uncountPaid(db, delivery);
    // Throwing has the relay run the job again.
    if (await recordFailure(courier, delivery, error)) throw error;
    return;
  }
  metrics.deliveries.inc({ channel, outcome: 'sent' });
  await db.transaction((tx) => record(tx, { delivery, state: 'sent', providerId }));
  const markedAt = await markBehindFirstAlert(db, delivery);
  if (markedAt) metrics.markToAlertSeconds.observe((db.now.getTime() - markedAt.getTime()) / 1000);
}

/** Null if it should no longer be sent. */
async function messageOf({ db, config }: Platform, delivery: Delivery): Promise<Message | null> {
  const { id, issueId } = delivery;
  const address = await readdress(db, delivery);
  if (!address) return null;
  const notice = await currentNotice(db, delivery, address);
  const letter =
    notice && (await writeLetter(db, config, { ...delivery, content: notice }, address));
  if (!notice || !letter) return null;
  // The school's own words must not take the place of an alarm that has not been seen.
  const topic = notice.type === 'word' || !issueId ? id : topicOf(issueId, delivery);
  return {
    id,
    address,
    topic,
    notice,
    subject: headline(notice),
    letter,
  };
}

/** A push replaces an earlier one of its topic. A teacher's must not replace her alert as a parent. */
function topicOf(issueId: string, { side }: Delivery): string {
  return side === 'school' ? hashToken(issueId).slice(0, 32) : issueId;
}

/** Records and logs why a provider did not take a message, and says whether to try again. */
async function recordFailure(
  { platform: { db, log }, metrics, record }: Courier,
  delivery: Delivery,
  error: unknown,
): Promise<boolean> {
  const { id: deliveryId, channel } = delivery;
  const failures = delivery.failures + 1;
  const { blame = 'service', code, hindrance } = error instanceof Refusal ? error : {};
  const reason = reasonOf(error);
  const triesAgain = blame === 'service' && failures < MAX_FAILURES && !givesWay(delivery, db.now);

  const level = blame === 'recipient' ? 'warn' : 'error';
  log[level]({ deliveryId, channel, blame, code, reason, triesAgain }, 'message not taken');
  metrics.deliveries.inc({ channel, outcome: triesAgain ? 'retried' : 'failed' });
  const state = triesAgain ? 'queued' : 'failed';
  const fault = blame === 'recipient' ? undefined : reason;
  const why = isTextChannel(channel)
    ? (hindrance ?? (fault ? 'provider' : 'unreachable'))
    : undefined;
  await db.transaction((tx) => record(tx, { delivery, state, fault, hindrance: why }));
  const isWorthTelling = blame === 'service' ? failures === FAILING_AFTER : blame === 'message';
  if (isWorthTelling && channel !== 'mail')
    await db.transaction((tx) => warnAdmins(tx, channel, reason));
  return triesAgain;
}

/**
 * WhatsApp that keeps failing is given up for the SMS behind it. A mailing first waits out a rate
 * limit. Anything else has no more tries once its time is up, since each may wait long for its turn.
 */
function givesWay({ fallsBack, failures, isBulk, createdAt }: Delivery, now: Date): boolean {
  const hasWaited = now.getTime() - createdAt.getTime() >= PATIENCE_SECONDS * 1000;
  const keepsFailing = failures + 1 >= FAILING_AFTER;
  return fallsBack && (isBulk ? keepsFailing && hasWaited : keepsFailing || hasWaited);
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

/** The time of the mark that made a child missing, if this is the first alert to reach the family. */
async function markBehindFirstAlert(
  db: Database,
  { id, issueId, issueRound, side, content }: Delivery,
): Promise<Date | null> {
  if (side !== 'parent' || content.type !== 'alert' || content.kind !== 'missing') return null;
  const [row] = await db.query(
    `select max(marked_at) as at from issue join mark using (student_id, date)
     where issue.id = $1 and marked_at <= kind_since and $3 = (
       select id from delivery
       where issue_id = $1 and issue_round = $2 and side = 'parent' and state = 'sent' and channel <> 'voice'
         and content @> '{"type": "alert", "kind": "missing"}'
       order by sent_at, id limit 1)`,
    [issueId, issueRound, id],
  );
  return row?.at ?? null;
}
