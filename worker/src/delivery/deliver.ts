import type { Channel } from '#domain/channels';
import { headline } from '#domain/notices';
import type { Database } from '#platform/database';
import { Delivery } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import { readdress } from '#core/messages/readdress';
import type { WorkerMetrics } from '../metrics.js';
import type { Sender } from './channels/sender.js';
import { linkedInLanguage } from './letters/letter.js';
import { writeLetter } from './letters/write-letter.js';
import { recordAttempt } from './record-attempt.js';

/** After this many a message is given up: with the back-off, some eight hours of trying. */
const MAX_FAILURES = 500;
const LATE_AFTER_MS = 10_000;

/** At least once: a crash between sending and recording sends the same message again. */
export async function deliver(
  db: Database,
  metrics: WorkerMetrics,
  senders: Record<Channel, Sender>,
  deliveryId: string,
): Promise<void> {
  const delivery = await db.em.findOne(Delivery, { id: deliveryId, state: 'queued' });
  if (!delivery?.address) return;
  const address = await readdress(db, delivery);
  if (!address) return recordAttempt(db, delivery, 'withheld');
  await inLanguage(delivery.language, () => send(db, metrics, senders, delivery, address));
}

async function send(
  db: Database,
  metrics: WorkerMetrics,
  senders: Record<Channel, Sender>,
  delivery: Delivery,
  address: string,
): Promise<void> {
  const { id, channel, content: notice, issueId, failures } = delivery;

  const isLate = failures > 0 || db.now.getTime() - delivery.createdAt.getTime() > LATE_AFTER_MS;
  const letter =
    isLate && (await isOvertaken(db, delivery)) ? null : await writeLetter(db, delivery, address);
  if (!letter) return recordAttempt(db, delivery, 'withheld');

  const message = {
    id,
    address,
    topic: issueId ?? id,
    notice,
    subject: headline(notice),
    letter: linkedInLanguage(letter),
  };
  const outcome = await senders[channel].send(message).catch(async (error: unknown) => {
    const triesAgain = failures + 1 < MAX_FAILURES;
    metrics.deliveries.inc({ channel, outcome: triesAgain ? 'retried' : 'failed' });
    await recordAttempt(db, delivery, triesAgain ? 'queued' : 'failed');
    throw error;
  });
  const state = outcome === 'sent' ? 'sent' : 'failed';
  metrics.deliveries.inc({ channel, outcome: state });
  await recordAttempt(db, delivery, state);
  const markedAt = state === 'sent' && (await markBehindFirstAlert(db, delivery));
  if (markedAt) metrics.markToAlertSeconds.observe((db.now.getTime() - markedAt.getTime()) / 1000);
}

/** The time of the mark that made a child missing, if this is the first alert to reach the family. */
async function markBehindFirstAlert(
  db: Database,
  { id, issueId, issueRound, side, content }: Delivery,
): Promise<Date | null> {
  if (side !== 'parent' || content.type !== 'alert' || content.kind !== 'missing') return null;
  const [row] = await db.query<{ at: Date | null }>(
    `select max(marked_at) as at from issue join mark using (student_id, date)
     where issue.id = $1 and marked_at <= kind_since and $3 = (
       select id from delivery
       where issue_id = $1 and issue_round = $2 and side = 'parent' and state = 'sent'
         and content @> '{"type": "alert", "kind": "missing"}'
       order by sent_at, id limit 1)`,
    [issueId, issueRound, id],
  );
  return row?.at ?? null;
}

/**
 * An alert held up by an outage must not land after its all-clear, which would frighten people anew.
 * Nor does anything land beside a later alert: steps that piled up go as one message, the last, and
 * an all-clear that has stopped being true stays unsent.
 */
async function isOvertaken(
  db: Database,
  { content, issueId, issueRound, address, createdAt }: Delivery,
): Promise<boolean> {
  if (content.type !== 'alert' && content.type !== 'all-clear') return false;
  const newer = await db.query(
    `select from issue where id = $1 and round <> $2 and $5
     union all
     select from delivery
     where issue_id = $1 and address = $3 and created_at > $4 and content->>'type' = 'alert'`,
    [issueId, issueRound, address, createdAt, content.type === 'alert'],
  );
  return newer.length > 0;
}
