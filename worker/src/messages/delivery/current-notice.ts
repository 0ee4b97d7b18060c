import { mailingOf } from '#domain/messages/mailings';
import type { Notice } from '#domain/messages/notices';
import type { Delivery } from '#platform/entities/messages';
import { Closure } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { stoppedMailings } from '#core/messages/choices/unsubscriptions';

/**
 * What a queued message should say as it goes, or null if it should not go. A closure that was
 * cancelled or shortened meanwhile must not be announced after the news that school is open.
 */
export async function currentNotice(
  sql: Sql,
  { content: notice, channel }: Delivery,
  address: string,
): Promise<Notice | null> {
  const mailing = channel === 'mail' && mailingOf(notice);
  if (mailing && (await stoppedMailings(sql, address)).includes(mailing)) return null;
  if (notice.type !== 'closure' || !notice.closureId) return notice;
  const closure = await sql.em.findOne(Closure, notice.closureId, { refresh: true });
  return closure && { ...notice, to: closure.lastDay };
}
