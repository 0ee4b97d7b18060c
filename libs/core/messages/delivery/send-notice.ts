import { randomUUID } from 'node:crypto';
import { type Channel, channelsFor } from '#domain/messages/channels';
import type { Notice } from '#domain/messages/notices';
import { Delivery, type DeliveryState, Notification } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { type InApp, inApp, wordingOf } from '../letters/write-letter.js';
import { languagesOf, type Recipient } from './recipients.js';

export interface Route {
  channel: Channel;
  address: string;
}

export interface Sending {
  schoolId: string | null;
  /** A school that is not approved yet sends nothing to contacts. */
  approved: boolean;
  issue?: { id: string; round: number };
  dueAt?: Date;
  /** Whom a notice names, if it has neither an issue nor a `studentId`. Erasing a pupil needs it. */
  about?: (recipient: Recipient) => string[];
  /** Narrows the addresses further. A recipient left with none is then no failure. */
  only?: (route: Route) => boolean;
}

/** A landline takes no SMS. Mobile numbers begin with 6 to 9, and the demo's with 5. */
export const MOBILE = /^[5-9]\d{9}$/;

/** Where someone can be reached today, whatever they have chosen. */
export function addressesOf({
  address,
  phone,
  ownPhone,
  devices = [],
}: Pick<Recipient, 'address' | 'phone' | 'ownPhone' | 'devices'>): Record<Channel, string[]> {
  return {
    mail: address ? [address] : [],
    sms: [...new Set([phone ?? '', ownPhone ?? ''])].filter((number) => MOBILE.test(number)),
    push: devices,
  };
}

/** The addresses by which a notice can reach someone, on the channels that are on. */
export function routesTo(sql: Sql, recipient: Recipient, notice: Notice): Route[] {
  const addresses = { ...addressesOf(recipient), ...(!sql.smsIsOn && { sms: [] }) };
  return channelsFor(notice, recipient.choices).flatMap((channel) =>
    addresses[channel].map((each) => ({ channel, address: each })),
  );
}

/** Queues one message per address, and a notification for each recipient with an account. */
export async function sendNotice(
  tx: Tx,
  { schoolId, approved, issue, dueAt, about: aboutFor, only }: Sending,
  recipients: Recipient[],
  noticeFor: (recipient: Recipient) => Notice,
): Promise<void> {
  if (recipients.length === 0) return;
  const languages = await languagesOf(tx, schoolId, recipients);
  const shared = { issueId: issue?.id, createdAt: tx.now };
  const used = new Set<string>();
  const rows = [];
  const notifications = new Map<string, InApp & { id: string; about?: string[] }>();

  for (const [index, recipient] of recipients.entries()) {
    const language = languages[index] ?? 'en';
    const { side, name: recipientName, contactId, accountId } = recipient;
    const content = noticeFor(recipient);
    const about = content.studentId ? [content.studentId] : aboutFor?.(recipient);
    const routes = routesTo(tx, recipient, content).filter((route) => only?.(route) ?? true);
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
    for (const route of routes.filter(({ address }) => !used.has(address))) {
      used.add(route.address);
      const state: DeliveryState = side === 'parent' && !approved ? 'withheld' : 'queued';
      const id = randomUUID();
      rows.push({ ...row, ...route, id, state });
      if (state === 'queued')
        enqueue(tx, schoolId, wordingOf(content.type).job ?? `alert-${route.channel}`, {
          deliveryId: id,
          lane: laneFor(side, content),
        });
    }
    const shown = accountId && inLanguage(language, () => inApp(row));
    if (accountId && shown && !notifications.has(accountId))
      notifications.set(accountId, { id: randomUUID(), about, ...shown });
  }

  if (rows.length > 0) await tx.em.insertMany(Delivery, rows);
  if (!schoolId || notifications.size === 0) return;
  await tx.em.insertMany(
    Notification,
    [...notifications].map(([accountId, shown]) => ({ ...shared, schoolId, accountId, ...shown })),
  );
  announce(tx, schoolId, { notificationIds: [...notifications.values()].map(({ id }) => id) });
}

/** Neither staff nor a missing child's family wait behind a thousand other messages of their school. */
function laneFor(side: Recipient['side'], notice: Notice): 'staff' | 'missing' | undefined {
  if (side === 'school') return 'staff';
  return notice.type === 'alert' && notice.kind === 'missing' ? 'missing' : undefined;
}
