import type { Webhook } from '../../http/webhooks.js';
import { CALL_WEBHOOKS } from './calls/webhooks.js';
import { MSG91_WEBHOOK } from './msg91-webhook.js';
import { WHATSAPP_WEBHOOKS } from './whatsapp-webhook.js';

export const WEBHOOKS: Webhook[] = [...WHATSAPP_WEBHOOKS, MSG91_WEBHOOK, ...CALL_WEBHOOKS];
