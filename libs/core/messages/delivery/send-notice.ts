import { randomUUID } from 'node:crypto';
import type { Notice } from '#domain/messages/notices';
import { Delivery, type DeliveryState, Notification } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { type InApp, inApp, wordingOf } from '../letters/write-letter.js';
import { keyOf } from './already-told.js';
import { expiryOf, queueDelivery } from './queue-delivery.js';
import { languagesOf, type Recipient } from './recipients.js';
import { routesTo, type Routing, withOptIns } from './routes.js';

export interface Sending extends Routing {
  schoolId: string | null;
  /** A school that is not approved yet sends nothing to contacts. */
  approved: boolean;
  issue?: { id: string; round: number };
  dueAt?: Date;
  /** Whom a notice names, if it has neither an issue nor a `studentId`. Erasing a pupil needs it. */
  about?: (recipient: Recipient) => string[];
  /** It can wait, and goes by queues that no alert uses. The letter's `job` says so by default. */
  bulk?: boolean;
}

type Shown = InApp & { id: string; accountId: string; side: Recipient['side']; about?: string[] };

/**
 * Queues one message per address, and a notification for each recipient with an account. Someone who
 * is told both as a parent and as staff gets both messages, unless they say the same.
 */
export async function sendNotice(
  tx: Tx,
  { schoolId, approved, issue, dueAt, about: aboutFor, bulk, ...routing }: Sending,
  recipients: Recipient[],
  noticeFor: (recipient: Recipient) => Notice,
): Promise<void> {
  if (recipients.length === 0) return;
  const languages = await languagesOf(tx, schoolId, recipients);
  await withOptIns(tx, recipients);
  const shared = { issueId: issue?.id, createdAt: tx.now };
  const used = new Set<string>();
  const rows = [];
  const notifications = new Map<string, Shown>();

  for (const [index, recipient] of recipients.entries()) {
    const language = languages[index] ?? 'en';
    const { side, name: recipientName, contactId, accountId } = recipient;
    const content = noticeFor(recipient);
    const about = content.studentId ? [content.studentId] : aboutFor?.(recipient);
    const routes = routesTo(tx, recipient, content, routing);
    const row = {
      ...shared,
      schoolId,
      issueRound: issue?.round,
      dueAt,
      side,
      recipientName,
      contactId,
      accountId,
      content,
      about,
      language,
    };
    if (routes.length === 0 && (content.type === 'alert' || content.type === 'word')) {
      const nowhere = { channel: 'mail', address: null, state: 'no-address' } as const;
      rows.push({ ...row, ...nowhere, id: randomUUID() });
    }
    const isBulk = bulk ?? wordingOf(content.type).job === 'bulk-message';
    for (const route of routes) {
      const keys = [side, JSON.stringify(content)].map((each) => `${keyOf(route)} ${each}`);
      if (keys.some((key) => used.has(key))) continue;
      for (const key of keys) used.add(key);
      const state: DeliveryState = side === 'parent' && !approved ? 'withheld' : 'queued';
      const expiresAt = expiryOf(tx, route.channel, content);
      const delivery = { ...row, fallsBack: false, ...route, id: randomUUID(), state, isBulk };
      rows.push({ ...delivery, expiresAt });
      if (state === 'queued') queueDelivery(tx, delivery);
    }
    const shown = accountId && inLanguage(language, () => inApp(row));
    if (accountId && shown && !notifications.has(`${accountId} ${side}`))
      notifications.set(`${accountId} ${side}`, {
        id: randomUUID(),
        accountId,
        side,
        about,
        ...shown,
      });
  }

  if (rows.length > 0) await tx.em.insertMany(Delivery, rows);
  if (!schoolId || notifications.size === 0) return;
  await tx.em.insertMany(
    Notification,
    [...notifications.values()].map((shown) => ({ ...shared, schoolId, ...shown })),
  );
  announce(tx, schoolId, { notificationIds: [...notifications.values()].map(({ id }) => id) });
}
