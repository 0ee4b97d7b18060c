import { Notification } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/** Without `ids`, all of them. */
export async function markRead({ em, now }: Sql, accountId: string, ids?: string[]): Promise<void> {
  const unread = { accountId, readAt: null, ...(ids && { id: ids }) };
  await em.nativeUpdate(Notification, unread, { readAt: now });
}

export async function dropNotifications({ em }: Sql, accountId: string): Promise<void> {
  await em.nativeDelete(Notification, { accountId });
}
