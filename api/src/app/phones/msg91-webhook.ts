import { z } from 'zod';
import type { Platform } from '#platform/platform';
import { type Receipt, recordReceipt } from '#core/messages/delivery/record-receipt';
import { notFound } from '../../http/problem.js';
import { isSameSecret, readJson, type Webhook, type WebhookCall } from '../../http/webhooks.js';
import { providerId } from './webhook-fields.js';

const report = z.object({ status: z.union([z.string(), z.number()]).transform(String) });
const version2 = z.array(z.object({ requestId: providerId, report: z.array(report) }));
const version3 = report.extend({ requestId: providerId });

/** Any other status is a step on the way. */
const MEANINGS = new Map<string, Pick<Receipt, 'status' | 'hindrance'>>([
  ['1', { status: 'delivered' }],
  ['2', { status: 'failed', hindrance: 'unreachable' }],
  ['9', { status: 'failed', hindrance: 'blocked' }],
  ['17', { status: 'failed', hindrance: 'blocked' }],
  ['16', { status: 'failed', hindrance: 'provider' }],
  ['25', { status: 'failed', hindrance: 'provider' }],
]);

function reportsIn({ request, body }: WebhookCall): z.output<typeof version3>[] {
  if (!request.headers['content-type']?.startsWith('application/x-www-form-urlencoded'))
    return [readJson(version3, body.toString())];
  const data = new URLSearchParams(body.toString()).get('data') ?? '';
  return readJson(version2, data).flatMap(({ requestId, report }) =>
    report.map(({ status }) => ({ requestId, status })),
  );
}

/** MSG91 signs nothing, so the URL is the secret. Each of our requests has one recipient. */
async function receive({ config, db }: Platform, call: WebhookCall): Promise<undefined> {
  const secret = config.webhookSecrets.msg91;
  if (!secret || !isSameSecret(call.request.params.secret, secret)) throw notFound('Route');
  for (const { requestId, status } of reportsIn(call)) {
    const meaning = MEANINGS.get(status);
    if (!meaning) continue;
    const fault = meaning.hindrance === 'provider' ? `MSG91 reported ${status}: rejected` : null;
    await db.transaction((tx) =>
      recordReceipt(tx, { channel: 'sms', providerId: requestId, ...meaning, fault }),
    );
  }
}

export const MSG91_WEBHOOK: Webhook = { method: 'POST', path: '/msg91/:secret', handle: receive };
