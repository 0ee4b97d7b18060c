import type { Channel } from '#domain/messages/channels';
import { headline } from '#domain/messages/notices';
import type { Database } from '#platform/database';
import { Delivery } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import { readdress } from '#core/messages/delivery/readdress';
import type { Platform } from '#platform/platform';
import type { WorkerMetrics } from '../../metrics.js';
import type { Sender } from '../channels/sender.js';
import { currentNotice } from './current-notice.js';
import { linkedInLanguage } from '../letters/letter.js';
import { writeLetter } from '../letters/write-letter.js';
import { recordAttempt } from './record-attempt.js';
import { recordFailure } from './record-failure.js';

const LATE_AFTER_MS = 10_000;

/** At least once: a crash between sending and recording sends the same message again. */
export async function deliver(
  platform: Platform,
  metrics: WorkerMetrics,
  senders: Record<Channel, Sender>,
  deliveryId: string,
): Promise<void> {
  const { db } = platform;
  const delivery = await db.em.findOne(Delivery, { id: deliveryId, state: 'queued' });
  if (!delivery?.address) return;
  const address = await readdress(db, delivery);
  if (!address) return recordAttempt(db, delivery, 'withheld');
  await inLanguage(delivery.language, () => send(platform, metrics, senders, delivery, address));
}

async function send(
  platform: Platform,
  metrics: WorkerMetrics,
  senders: Record<Channel, Sender>,
  delivery: Delivery,
  address: string,
): Promise<void> {
  const { db } = platform;
  const { id, channel, issueId, failures } = delivery;

  const isLate = failures > 0 || db.now.getTime() - delivery.createdAt.getTime() > LATE_AFTER_MS;
  const notice =
    isLate && (await isOvertaken(db, delivery)) ? null : await currentNotice(db, delivery, address);
  const letter = notice && (await writeLetter(db, { ...delivery, content: notice }, address));
  if (!notice || !letter) return recordAttempt(db, delivery, 'withheld');

  const message = {
    id,
    address,
    // The school's own words must not take the place of an alarm that has not been seen.
    topic: notice.type === 'word' ? id : (issueId ?? id),
    notice,
    subject: headline(notice),
    letter: linkedInLanguage(letter),
  };
  try {
    await senders[channel].send(message);
  } catch (error) {
    // Throwing has the relay run the job again.
    if (await recordFailure(platform, metrics, delivery, error)) throw error;
    return;
  }
  metrics.deliveries.inc({ channel, outcome: 'sent' });
  await recordAttempt(db, delivery, 'sent');
  const markedAt = await markBehindFirstAlert(db, delivery);
  if (markedAt) metrics.markToAlertSeconds.observe((db.now.getTime() - markedAt.getTime()) / 1000);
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
  { content, issueId, issueRound, address, createdAt, about }: Delivery,
): Promise<boolean> {
  if (content.type === 'summary' || content.type === 'digest') {
    const open = await db.query(
      'select from issue where student_id = any($1) and date = $2 and not accounted_for limit 1',
      [about, content.date],
    );
    return Boolean(about) && open.length === 0;
  }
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
