import type { InferEntity } from '@mikro-orm/postgresql';
import type { PageQuery } from '#contracts/fields';
import type { Alert } from '#contracts/messages/notifications';
import type { Reply } from '#contracts/routes';
import type { Notification } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import { IS_BARRED_NEWS } from '#core/messages/delivery/barred-readers';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';

const OWN = `notification n
  where account_id = $1 and side = $2 and ($3::uuid is null or school_id = $3) and not ${IS_BARRED_NEWS}` as const;

/** Only what the caller was sent in this role: as a parent, or on this school's staff. */
export async function listNotifications(
  sql: Sql,
  caller: Caller,
  query: PageQuery,
): Promise<Reply<'GET /notifications'>> {
  const own = [caller.accountId, sideOfCaller(caller), caller.schoolId] as const;
  const page = await readPage(
    sql,
    query,
    `select *, jsonb_build_array(${latestFirst('created_at')}, id) as sort_key from ${OWN}`,
    own,
  );
  const [count] = await sql.query(
    `select count(*)::int as unread from ${OWN} and read_at is null`,
    own,
  );
  return {
    ...mapPage(page, (row) => ({ ...alertOf(row), read: Boolean(row.readAt) })),
    unread: count?.unread ?? 0,
  };
}

export function alertOf(notification: InferEntity<typeof Notification>): Alert {
  const { id, type, text, path, createdAt, issueId } = notification;
  return { id, type, text, path, at: createdAt.toISOString(), issueId: issueId ?? null };
}
