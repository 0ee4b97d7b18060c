import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { t } from '#domain/language';
import { readWhatsAppError } from '#domain/messages/whatsapp-errors';
import type { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import { recordReceipt } from '#core/messages/delivery/record-receipt';
import { warnAdmins } from '#core/messages/delivery/warn-admins';
import { notFound, Problem } from '../../http/problem.js';
import { isSameSecret, readJson, type Webhook, type WebhookCall } from '../../http/webhooks.js';
import { inboundMessage, takeMessage } from './whatsapp-messages.js';
import { providerId, unixTime } from './webhook-fields.js';

const list = z.array(z.unknown()).default([]);
const change = z.object({
  value: z.object({
    metadata: z.object({ phone_number_id: z.string().optional() }).optional(),
    statuses: list,
    messages: list,
  }),
});
const envelope = z.object({ entry: z.array(z.object({ changes: z.array(change).default([]) })) });

/** `sent` says no more than the answer to our request did. */
const status = z.object({
  id: providerId,
  status: z.enum(['delivered', 'read', 'failed']),
  timestamp: unixTime,
  errors: z.array(z.object({ code: z.number(), title: z.string().catch('') })).catch([]),
});

const forged = (): Problem => new Problem('forbidden', t('This call is not from the provider'));

function verify({ config }: Platform, { request: { query }, reply }: WebhookCall): string {
  const token = config.webhookSecrets.whatsappVerifyToken;
  if (!token) throw notFound('Route');
  const challenge = query['hub.challenge'];
  const isMeta =
    query['hub.mode'] === 'subscribe' && isSameSecret(query['hub.verify_token'], token);
  if (!isMeta || typeof challenge !== 'string') throw forged();
  reply.type('text/plain');
  return challenge;
}

/** Each item commits by itself, and is safe to repeat, since Meta sends the whole again after an error. */
async function receive(
  { config, db }: Platform,
  { request, body }: WebhookCall,
): Promise<undefined> {
  const secret = config.webhookSecrets.whatsapp;
  if (!secret) throw notFound('Route');
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  if (!isSameSecret(request.headers['x-hub-signature-256'], signature)) throw forged();

  const { whatsapp } = config;
  const values = readJson(envelope, body.toString())
    .entry.flatMap(({ changes }) => changes.map(({ value }) => value))
    // One Meta app may serve other numbers too.
    .filter(
      ({ metadata }) =>
        whatsapp === 'inbox' || metadata?.phone_number_id === whatsapp?.phoneNumberId,
    );
  // People's answers first. What we have no use for is skipped, since a refusal would only bring it again.
  for (const item of values.flatMap(({ messages }) => messages)) {
    const message = inboundMessage.safeParse(item).data;
    if (message) await db.transaction((tx) => takeMessage(tx, message));
  }
  for (const item of values.flatMap(({ statuses }) => statuses)) {
    const receipt = status.safeParse(item).data;
    if (receipt) await db.transaction((tx) => takeStatus(tx, receipt));
  }
}

async function takeStatus(tx: Tx, given: z.output<typeof status>): Promise<void> {
  const [error] = given.status === 'failed' ? given.errors : [];
  const reading = error && readWhatsAppError(error.code, error.title);
  const fault = reading && reading.blame !== 'recipient' ? reading.words : null;
  await recordReceipt(tx, {
    ...{ channel: 'whatsapp', providerId: given.id, status: given.status, at: given.timestamp },
    ...{ hindrance: reading?.hindrance, fault },
  });
  if (fault) await warnAdmins(tx, 'whatsapp', fault);
}

export const WHATSAPP_WEBHOOKS: Webhook[] = [
  { method: 'GET', path: '/whatsapp', handle: verify },
  { method: 'POST', path: '/whatsapp', handle: receive },
];
