import { randomBytes, randomUUID } from 'node:crypto';
import type { CallOrder, PhoneButton } from '#domain/messages/pretend-phone';
import { InboxMail } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

export async function keepInInbox(
  { em, now }: Sql,
  mail: { recipient: string; subject: string; text: string; html: string },
): Promise<void> {
  await em.insert(InboxMail, { ...mail, id: randomUUID(), receivedAt: now });
}

interface Text {
  channel: 'sms' | 'whatsapp';
  to: string;
  text: string;
  buttons?: PhoneButton[];
  callbackData?: string;
}

/** Stands in for MSG91 and WhatsApp. Gives the id by which the message's receipts will name it. */
export async function putOnPhone({ em, now }: Sql, { to, ...message }: Text): Promise<string> {
  const isSms = message.channel === 'sms';
  const providerId = (isSms ? '' : 'wamid.') + randomBytes(12).toString('hex');
  const subject = isSms ? `SMS: ${message.text.split(/\. (Answer at|See|Ring) /)[0] ?? ''}` : '';
  await em.insert(InboxMail, {
    ...message,
    ...{ id: randomUUID(), recipient: to, subject, html: '', receivedAt: now, providerId },
  });
  return providerId;
}

/** Stands in for Twilio, and takes its fields. Gives the call's id. */
export async function ringPhone(
  { em, now }: Sql,
  { to, ...order }: CallOrder & { to: string },
): Promise<string> {
  const providerId = `CA${randomBytes(16).toString('hex')}`;
  await em.insert(InboxMail, {
    ...{ id: randomUUID(), recipient: to, subject: '', text: '', html: '', receivedAt: now },
    channel: 'voice',
    state: 'ringing',
    providerId,
    call: { ...order, turns: [], keysTo: null },
  });
  return providerId;
}

export async function emptyInbox({ em }: Sql): Promise<void> {
  await em.nativeDelete(InboxMail, {});
}
