import type { TextChannel } from '#domain/messages/channels';
import type { Sql } from '#platform/sql';
import { keepInInbox } from './demo-inbox.js';

interface PretendMessage {
  channel: TextChannel;
  deliveryId: string;
  /** What a receipt names it by. */
  providerId: string;
  /** Ten digits. */
  to: string;
  text: string;
  buttons: { label: string; payload: string }[];
}

/** Stands in for the provider in demo mode. */
export async function toPretendPhone(
  sql: Sql,
  { channel, to, text }: PretendMessage,
): Promise<void> {
  const opening = text.split(/\. (Answer at|See|Ring) /)[0] ?? '';
  const subject = `${channel === 'sms' ? 'SMS' : 'WhatsApp'}: ${opening}`;
  await keepInInbox(sql, { recipient: to, subject, text, html: '' });
}
