import { z } from 'zod';
import { callPath, type CallResult, type Press, type Question } from '#domain/messages/calls';
import { Delivery } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import type { Platform } from '#platform/platform';
import { loadTwilio } from '#platform/twilio';
import { recordCallResult } from '#core/messages/delivery/record-call';
import { Problem } from '../../../http/problem.js';
import type { Webhook, WebhookCall } from '../../../http/webhooks.js';
import { takeTurn } from './scripts.js';
import { spokenIn, twimlOf } from './twiml.js';

/** By Twilio's final statuses. `completed` means that somebody, or something, picked up. */
const RESULTS = new Map<string, CallResult>([
  ['completed', 'picked-up'],
  ['busy', 'busy'],
  ['no-answer', 'no-answer'],
  ['failed', 'failed'],
  ['canceled', 'cancelled'],
]);

/** The signature covers the URL, which names the call, so a webhook cannot be moved to another. */
async function verify({ config, db }: Platform, { body, request }: WebhookCall) {
  if (!config.voice) throw new Problem('not-found', 'Calls are not set up');
  const twilio = await loadTwilio();
  const fields: Partial<Record<string, string>> = Object.fromEntries(
    new URLSearchParams(body.toString()),
  );
  const signature = String(request.headers['x-twilio-signature'] ?? '');
  const url = config.publicUrl + request.url;
  if (!twilio.validateRequest(config.voice.authToken, signature, url, fields))
    throw new Problem('forbidden', 'The signature is not right');
  const id = z.guid().safeParse(request.params.id).data;
  const call = id ? await db.em.findOne(Delivery, { id, channel: 'voice' }) : null;
  if (!call) throw new Problem('not-found', 'No such call was made');
  return { twilio, fields, call };
}

/** Without a question, the phone has just been picked up. */
function speak(question?: Question): Webhook['handle'] {
  return async (platform, webhook) => {
    const { db, config } = platform;
    const { twilio, fields, call } = await verify(platform, webhook);
    const press: Press | null = question ? { question, key: fields.Digits ?? '' } : null;
    const xml = await inLanguage(spokenIn(call.language), async () => {
      const speech = await db.transaction((tx) => takeTurn(tx, call, press));
      return twimlOf(twilio, speech, (asks) => config.publicUrl + callPath(call.id, asks));
    });
    webhook.reply.type('text/xml; charset=utf-8');
    return xml;
  };
}

const end: Webhook['handle'] = async (platform, webhook) => {
  const { fields, call } = await verify(platform, webhook);
  const result = RESULTS.get(fields.CallStatus ?? '');
  if (result) await platform.db.transaction((tx) => recordCallResult(tx, call.id, result));
  webhook.reply.status(204);
  return undefined;
};

export const CALL_WEBHOOKS: Webhook[] = [
  { method: 'POST', path: '/twilio/:id/picked-up', handle: speak() },
  { method: 'POST', path: '/twilio/:id/menu', handle: speak('menu') },
  { method: 'POST', path: '/twilio/:id/sure', handle: speak('sure') },
  { method: 'POST', path: '/twilio/:id/ended', handle: end },
];
