import type { InferEntity } from '@mikro-orm/postgresql';
import type { PageQuery } from '#contracts/fields';
import type { Alert } from '#contracts/messages/notifications';
import type { Reply } from '#contracts/routes';
import { Notification } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import { schoolsOf } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';

/** Only what the caller was sent, and a member of staff who has changed schools leaves the old behind. */
export async function listNotifications(
  sql: Sql,
  caller: Caller,
  query: PageQuery,
): Promise<Reply<'GET /notifications'>> {
  const own = { accountId: caller.accountId, ...(caller.role && { schoolId: schoolsOf(caller) }) };
  const page = await readPage(
    sql,
    query,
    `select *,
       jsonb_build_array(${latestFirst('created_at')}, id) as sort_key
     from notification
     where account_id = $1 and ($2::uuid[] is null or school_id = any($2))`,
    [own.accountId, own.schoolId],
  );
  return {
    ...mapPage(page, (row) => ({ ...alertOf(row), read: Boolean(row.readAt) })),
    unread: await sql.em.count(Notification, { ...own, readAt: null }),
  };
}

export function alertOf(notification: InferEntity<typeof Notification>): Alert {
  const { id, type, text, path, createdAt, issueId } = notification;
  return { id, type, text, path, at: createdAt.toISOString(), issueId: issueId ?? null };
}
