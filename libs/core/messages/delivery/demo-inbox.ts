import { randomBytes, randomUUID } from 'node:crypto';
import type { CallOrder, PhoneButton, PhoneCall, PhoneState } from '#domain/messages/pretend-phone';
import type { Database } from '#platform/database';
import { InboxMail } from '#platform/entities/messages';
import { enqueue } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';

export async function keepInInbox(
  { em, now }: Sql,
  message: Pick<InboxMail, 'recipient'> & Partial<InboxMail>,
): Promise<string> {
  const id = randomUUID();
  await em.insert(InboxMail, { subject: '', text: '', html: '', ...message, id, receivedAt: now });
  return id;
}

const newId = (prefix: string): string => prefix + randomBytes(16).toString('hex');

function book(tx: Tx, messageId: string, afterSeconds: number): void {
  const dueAt = new Date(tx.now.getTime() + afterSeconds * 1000);
  enqueue(tx, null, 'pretend-provider', { messageId }, dueAt);
}

/** Has the worker look at these messages again, in the provider's place. */
export function bookProvider(db: Database, ids: string[], afterSeconds: number): Promise<void> {
  return db.transaction((tx) => {
    for (const id of ids) book(tx, id, afterSeconds);
    return Promise.resolve();
  });
}

interface Text {
  channel: 'sms' | 'whatsapp';
  to: string;
  text: string;
  buttons?: PhoneButton[];
}

/** Stands in for MSG91 and WhatsApp. Gives the id by which the message's receipts will name it. */
export async function putOnPhone(db: Database, { to, ...message }: Text): Promise<string> {
  const isSms = message.channel === 'sms';
  const providerId = newId(isSms ? '' : 'wamid.');
  const subject = isSms ? `SMS: ${message.text.split(/\. (Answer at|See|Ring) /)[0] ?? ''}` : '';
  await db.transaction(async (tx) => {
    book(tx, await keepInInbox(tx, { ...message, recipient: to, subject, providerId }), 0);
  });
  return providerId;
}

/** Stands in for Twilio, and takes its fields. Gives the call's id. */
export async function ringPhone(
  db: Database,
  { to, ...order }: CallOrder & { to: string },
): Promise<string> {
  const providerId = newId('CA');
  const call = { ...order, turns: [], keysTo: null };
  await db.transaction(async (tx) => {
    const ringing = { channel: 'voice', state: 'ringing', providerId, call } as const;
    book(tx, await keepInInbox(tx, { ...ringing, recipient: to }), order.timeout);
  });
  return providerId;
}

/** As at Twilio, a call that has been picked up goes on. */
export async function cancelRinging(db: Database, providerId: string): Promise<void> {
  await db.transaction(async (tx) => {
    const calls = await tx.query(
      `update inbox_mail set state = 'canceled' where provider_id = $1 and state = 'ringing' returning id`,
      [providerId],
    );
    for (const { id } of calls) book(tx, id, 0);
  });
}

/** Gives WhatsApp's id for it. */
export async function keepFromPhone(sql: Sql, number: string, text: string): Promise<string> {
  const providerId = newId('wamid.');
  const written = { channel: 'whatsapp', state: 'read', isFromPhone: true } as const;
  await keepInInbox(sql, { ...written, recipient: number, text, providerId });
  return providerId;
}

/** Gives how many of them were in one of the states `from`. */
export function moveOnPhone(
  { em }: Sql,
  messages: { id: string }[],
  from: PhoneState[],
  state: PhoneState,
): Promise<number> {
  return em.nativeUpdate(InboxMail, { id: messages.map(({ id }) => id), state: from }, { state });
}

/** Of two keys that are pressed together, only one is heard. */
export async function takeKeypad(sql: Sql, id: string, turnsHeard: number): Promise<boolean> {
  const taken = await sql.query(
    `update inbox_mail set call = jsonb_set(call, '{keysTo}', 'null')
     where id = $1 and state = 'in-progress' and call->>'keysTo' is not null
       and jsonb_array_length(call->'turns') = $2
     returning id`,
    [id, turnsHeard],
  );
  return taken.length > 0;
}

export async function saveCall({ em }: Sql, id: string, call: PhoneCall): Promise<void> {
  const text = call.turns.flatMap((turn) => ('said' in turn ? turn.said : [])).join('\n');
  await em.nativeUpdate(InboxMail, id, { call, text });
}

/** Takes away what could be answered on these phones, and leaves their mail and SMS. */
export async function clearPhones({ em }: Sql, numbers: string[]): Promise<void> {
  await em.nativeDelete(InboxMail, { recipient: numbers, channel: ['whatsapp', 'voice'] });
}

export async function emptyInbox({ em }: Sql): Promise<void> {
  await em.nativeDelete(InboxMail, {});
}
