import { mailingOf } from '#core/messages/letters/write-letter';
import type { Notice } from '#domain/messages/notices';
import type { Delivery } from '#platform/entities/messages';
import { Closure } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { stoppedMailings } from '#core/messages/choices/unsubscriptions';
import { withoutBarred } from '#core/messages/delivery/barred-readers';

const LATE_AFTER_MS = 10_000;

/**
 * What a queued message should say as it goes, or null if it should not go. A closure that was
 * cancelled or shortened meanwhile must not be announced after the news that school is open.
 */
export async function currentNotice(
  sql: Sql,
  delivery: Delivery,
  address: string,
): Promise<Notice | null> {
  const { channel, failures, createdAt } = delivery;
  const notice = await withoutBarred(sql, delivery);
  if (!notice) return null;
  const isLate = failures > 0 || sql.now.getTime() - createdAt.getTime() > LATE_AFTER_MS;
  if (isLate && (await isOvertaken(sql, delivery))) return null;
  const mailing = channel === 'mail' && mailingOf(notice);
  if (mailing && (await stoppedMailings(sql, address)).includes(mailing)) return null;
  if (await isNeedless(sql, delivery)) return null;
  if (notice.type !== 'closure' || !notice.closureId) return notice;
  const closure = await sql.em.findOne(Closure, notice.closureId, { refresh: true });
  return closure && { ...notice, to: closure.lastDay };
}

/**
 * A circular does not go once it is withdrawn or deleted, or has been sent again to the same address.
 * Nor is an SMS paid for when its reader has answered meanwhile.
 */
async function isNeedless(sql: Sql, delivery: Delivery): Promise<boolean> {
  const { content, channel, address, contactId, about } = delivery;
  if (!('circularId' in content) || !content.circularId) return false;
  const wanted = await sql.query(
    `select from circular where id = $1::uuid and (withdrawn_at is not null
       or round > $2 and exists (
         select from delivery where address = $3 and issue_id is null
           and content->>'circularId' = $1::uuid::text and (content->>'round')::int > $2)
       or $4 and cardinality($6::uuid[]) = (
         select count(*) from circular_answer
         where circular_id = circular.id and student_id = any($6) and contact_id = $5)) is not true`,
    [content.circularId, content.round, address, channel === 'sms', contactId, about],
  );
  return wanted.length === 0;
}

/**
 * An alert held up by an outage must not land after its all-clear, which would frighten people anew.
 * Nor is anything sent once a later alert exists: of several steps that piled up only the last goes,
 * and an all-clear that has stopped being true stays unsent.
 */
async function isOvertaken(
  sql: Sql,
  { content, issueId, issueRound, channel, address, side, createdAt, about }: Delivery,
): Promise<boolean> {
  if (content.type === 'summary' || content.type === 'digest') {
    const open = await sql.query(
      'select from issue where student_id = any($1) and date = $2 and not accounted_for limit 1',
      [about, content.date],
    );
    return Boolean(about) && open.length === 0;
  }
  if (content.type === 'pass-approved') {
    const usable = await sql.query(
      `select from gate_pass where student_id = $1 and date = $2 and code = $3 and status = 'approved'`,
      [content.studentId, content.date, content.code],
    );
    return usable.length === 0;
  }
  if (content.type !== 'alert' && content.type !== 'all-clear') return false;
  const newer = await sql.query(
    `select from issue where id = $1 and round <> $2 and $5
     union all
     select from delivery
     where issue_id = $1 and address = $3 and channel = $6 and side = $7 and created_at > $4
       and content->>'type' = 'alert'`,
    [issueId, issueRound, address, createdAt, content.type === 'alert', channel, side],
  );
  return newer.length > 0;
}
