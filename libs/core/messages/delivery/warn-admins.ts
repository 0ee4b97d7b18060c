import type { Channel } from '#domain/messages/channels';
import type { Tx } from '#platform/sql';
import { queueMail } from './queue-mail.js';

/** Mails the admins that a channel is failing, at most once in six hours for each. */
export async function warnAdmins(
  tx: Tx,
  channel: Exclude<Channel, 'mail'>,
  reason: string,
): Promise<void> {
  // Many messages fail together. Only the one that gets the lock sends the warning.
  const [lock] = await tx.query(
    `select pg_try_advisory_xact_lock(hashtext('warn-admins ' || $1::text)) as is_mine`,
    [channel],
  );
  if (!lock?.isMine) return;
  const admins = await tx.query(
    `select email as "address!" from account
     where user_type = 'admin' and suspended_at is null and not is_demo and not exists (
       select from delivery
       where issue_id is null and created_at > $2::timestamptz - interval '6 hours'
         and content->>'type' = 'provider-fault' and content->>'channel' = $1)`,
    [channel, tx.now],
  );
  const content = { type: 'provider-fault', channel, reason } as const;
  const mails = admins.map(({ address }) => ({ address, content }));
  await queueMail(tx, mails);
}
