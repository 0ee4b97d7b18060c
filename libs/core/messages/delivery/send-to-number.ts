import { randomUUID } from 'node:crypto';
import { type Language, language as currentLanguage } from '#domain/language';
import type { Channel } from '#domain/messages/channels';
import type { Notice } from '#domain/messages/notices';
import { Account } from '#platform/entities/accounts';
import { Delivery } from '#platform/entities/messages';
import type { Tx } from '#platform/sql';
import { expiryOf, queueDelivery } from './queue-delivery.js';
import { NOBODY, type Recipient } from './recipients.js';
import { routesTo, withOptIns } from './routes.js';

interface Options {
  language?: Language;
  /** Counts it among that school's paid messages. */
  schoolId?: string;
  /** For a second try, when WhatsApp has brought nothing. */
  smsOnly?: boolean;
}

/**
 * A message to a mobile number alone, such as a code: by WhatsApp if the number has opted in, and by
 * SMS otherwise or if that fails. Gives the channel that is tried first, or null if neither can be.
 */
export async function sendToNumber(
  tx: Tx,
  phone: string,
  content: Notice,
  { language = currentLanguage(), schoolId, smsOnly }: Options = {},
): Promise<Channel | null> {
  const holder: Recipient = { ...NOBODY, phone };
  const [bySms] = routesTo(tx, holder, content);
  const owner = await tx.em.findOne(Account, { mobile: phone });
  // With no SMS to go by, an unticked WhatsApp still brings the code that was asked for.
  const prefersSms = bySms !== undefined && owner?.alertChoices.whatsapp === false;
  if (!smsOnly && !prefersSms) await withOptIns(tx, [holder]);
  const [route] = routesTo(tx, holder, content);
  if (!route) return null;
  const delivery = { ...route, id: randomUUID(), schoolId, content, language, createdAt: tx.now };
  const expiresAt = expiryOf(tx, route.channel, content);
  await tx.em.insert(Delivery, { ...delivery, expiresAt, state: 'queued' });
  queueDelivery(tx, delivery);
  return route.channel;
}
