import type { Hindrance } from './receipts.js';

/** The number has no WhatsApp, or a reply came too late. */
const UNREACHABLE = [131026, 131047];
/** Meta withheld it from that number, or its holder has stopped such messages. */
const BLOCKED = [131049, 131050];
/** The request or its template is wrong, paused or disabled, so another try would fail too. */
const BAD_MESSAGE = [100, 131008, 131009, 132000, 132001, 132005, 132012, 132015, 132016, 132018];

interface Reading {
  /** Any other code is the service's: a rate limit, an outage, our token, a block or a payment. */
  blame: 'recipient' | 'message' | 'service';
  hindrance: Hindrance;
  words: string;
}

/** Meta gives the same codes in its answer to a request, and later in a `failed` status. */
export function readWhatsAppError(code: number, message: string): Reading {
  // The words are logged, and may quote the number.
  const words = [`WhatsApp answered ${code}`, message.replace(/\d{10,}/g, '…').slice(0, 250)]
    .filter(Boolean)
    .join(': ');
  if (UNREACHABLE.includes(code)) return { blame: 'recipient', hindrance: 'unreachable', words };
  if (BLOCKED.includes(code)) return { blame: 'recipient', hindrance: 'blocked', words };
  const blame = BAD_MESSAGE.includes(code) ? 'message' : 'service';
  return { blame, hindrance: 'provider', words };
}
