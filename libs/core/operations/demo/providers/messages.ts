import { createHmac } from 'node:crypto';
import type { InboxMail } from '#platform/entities/messages';
import type { Platform } from '#platform/platform';
import { keepFromPhone, moveOnPhone } from '../../../messages/delivery/demo-inbox.js';
import { postWebhook } from './post-webhook.js';

// What Meta and MSG91 would tell Haazir about the pretend phone's messages, in their own formats.

async function postAsMeta({ config }: Platform, news: object): Promise<void> {
  const value = { messaging_product: 'whatsapp', ...news };
  const body = JSON.stringify({
    object: 'whatsapp_business_account',
    entry: [{ id: '0', changes: [{ field: 'messages', value }] }],
  });
  const signature = createHmac('sha256', config.webhookSecrets.whatsapp ?? '').update(body);
  await postWebhook(config, '/api/webhooks/whatsapp', body, {
    'content-type': 'application/json',
    'x-hub-signature-256': `sha256=${signature.digest('hex')}`,
  });
}

function timestampOf({ db }: Platform): string {
  return String(Math.floor(db.now.getTime() / 1000));
}

async function reportWhatsApp(
  platform: Platform,
  messages: InboxMail[],
  status: 'delivered' | 'read',
): Promise<void> {
  const timestamp = timestampOf(platform);
  const statuses = messages
    .filter(({ channel }) => channel === 'whatsapp')
    .map(({ providerId: id, recipient }) => ({
      id,
      status,
      timestamp,
      recipient_id: `91${recipient}`,
    }));
  if (statuses.length > 0) await postAsMeta(platform, { statuses });
}

async function reportSms({ config }: Platform, messages: InboxMail[]): Promise<void> {
  const reports = messages
    .filter(({ channel }) => channel === 'sms')
    .map(({ providerId: requestId, recipient }) => ({
      requestId,
      report: [{ number: `91${recipient}`, status: '1', desc: 'DELIVERED' }],
    }));
  if (reports.length === 0) return;
  const body = new URLSearchParams({ data: JSON.stringify(reports) });
  await postWebhook(config, `/api/webhooks/msg91/${config.webhookSecrets.msg91 ?? ''}`, body);
}

export async function reportDelivered(platform: Platform, messages: InboxMail[]): Promise<void> {
  await reportWhatsApp(platform, messages, 'delivered');
  await reportSms(platform, messages);
  await moveOnPhone(platform.db, messages, ['sent'], 'delivered');
}

/** Of the three kinds of message, only WhatsApp tells the sender. */
export async function reportRead(platform: Platform, messages: InboxMail[]): Promise<void> {
  await reportWhatsApp(platform, messages, 'read');
  await moveOnPhone(platform.db, messages, ['sent', 'delivered'], 'read');
}

/** With `pressed`, the text is the label of that message's button. */
export async function writeToHaazir(
  platform: Platform,
  from: string,
  text: string,
  pressed?: { message: InboxMail; payload: string },
): Promise<void> {
  const id = await keepFromPhone(platform.db, from, text);
  const content = pressed
    ? {
        type: 'button',
        button: { payload: pressed.payload, text },
        context: { id: pressed.message.providerId },
      }
    : { type: 'text', text: { body: text } };
  const message = { id, from: `91${from}`, timestamp: timestampOf(platform), ...content };
  await postAsMeta(platform, { messages: [message] });
}
