import type { Side } from '#domain/marks';
import { Notification } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/** Without `ids`, all that the reader has in that role. */
export async function markRead(
  { em, now }: Sql,
  { schoolId, ...reader }: { accountId: string; side: Side; schoolId: string | null },
  ids?: string[],
): Promise<void> {
  const unread = {
    ...reader,
    ...(schoolId && { schoolId }),
    readAt: null,
    ...(ids && { id: ids }),
  };
  await em.nativeUpdate(Notification, unread, { readAt: now });
}

export async function dropNotifications(
  { em }: Sql,
  accountId: string,
  side?: Side,
): Promise<void> {
  await em.nativeDelete(Notification, { accountId, ...(side && { side }) });
}

/** Those that lead to that screen, for everyone who got one. */
export async function dropNotificationsAt(
  { em }: Sql,
  schoolId: string,
  path: string,
): Promise<void> {
  await em.nativeDelete(Notification, { schoolId, path });
}
