import { headline } from '#domain/notices';
import { Issue } from '#platform/entities/issues';
import { Delivery, type DeliveryState } from '#platform/entities/messages';
import { announce } from '#platform/outbox';
import type { Platform } from '#platform/platform';
import type { Sql } from '#platform/sql';
import { MAX_FAILURES, type Task } from '../relay/handler.js';
import { layOut } from './layout.js';
import { writeLetter } from './letters/write-letter.js';
import type { Mailer } from './mailer.js';

const LATE_AFTER_MS = 10_000;

/** At least once: a crash between sending and recording sends the same Message-ID again. */
export async function deliver(
  { db, config }: Platform,
  mailer: Mailer,
  { payload, failures }: Task<'alert-mail' | 'account-mail' | 'bulk-mail'>,
): Promise<void> {
  const delivery = await db.em.findOne(Delivery, { id: payload.deliveryId, state: 'queued' });
  if (!delivery?.address) return;
  const { id, address, content, schoolId, issueId } = delivery;

  const record = (state: DeliveryState): Promise<void> =>
    db.transaction(async (tx) => {
      await tx.em.nativeUpdate(Delivery, id, { state, sentAt: state === 'sent' ? tx.now : null });
      if (schoolId && issueId) announce(tx, schoolId, { issueIds: [issueId] });
    });

  const isLate = failures > 0 || db.now.getTime() - delivery.createdAt.getTime() > LATE_AFTER_MS;
  if (isLate && (await isOvertaken(db, delivery))) return record('withheld');

  const letter = await writeLetter(db, content, address);
  if (!letter) return record('withheld');
  const mail = layOut(headline(content), letter, config.publicUrl);
  const outcome = await mailer.send({ id, to: address, ...mail }).catch(async (error: unknown) => {
    if (failures + 1 >= MAX_FAILURES) await record('failed');
    throw error;
  });
  await record(outcome === 'sent' ? 'sent' : 'failed');
}

/** An alert held up by an outage must not land after its all-clear, and frighten people anew. */
async function isOvertaken(sql: Sql, { content, issueId, issueRound }: Delivery): Promise<boolean> {
  if (content.type !== 'alert') return false;
  return (await sql.em.count(Issue, { id: issueId, round: issueRound })) === 0;
}
