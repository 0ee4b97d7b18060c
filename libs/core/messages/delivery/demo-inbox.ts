import { randomUUID } from 'node:crypto';
import { InboxMail } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

export async function keepInInbox(
  { em, now }: Sql,
  mail: { recipient: string; subject: string; text: string; html: string },
): Promise<void> {
  await em.insert(InboxMail, { ...mail, id: randomUUID(), receivedAt: now });
}

export async function emptyInbox({ em }: Sql): Promise<void> {
  await em.nativeDelete(InboxMail, {});
}
