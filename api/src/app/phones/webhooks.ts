import type { Webhook } from '../../http/webhooks.js';

export const WEBHOOKS: Webhook[] = [];
