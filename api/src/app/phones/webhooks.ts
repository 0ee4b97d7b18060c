import type { Webhook } from '../../http/webhooks.js';
import { CALL_WEBHOOKS } from './calls/webhooks.js';

export const WEBHOOKS: Webhook[] = [...CALL_WEBHOOKS];
