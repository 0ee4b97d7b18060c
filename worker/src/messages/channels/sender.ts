import type { Notice } from '#domain/messages/notices';
import type { Hindrance } from '#domain/messages/receipts';
import type { Letter } from '#core/messages/letters/write-letter';

export interface Message {
  /** The same on every try, so that a receiver can drop a repeat. */
  id: string;
  address: string;
  /** Messages of one topic replace one another where the channel allows. */
  topic: string;
  notice: Notice;
  subject: string;
  letter: Letter;
}

/**
 * A channel. `send` returns once the provider has taken the message, and otherwise throws.
 * It gives the provider's id for the message, if receipts will name one.
 */
export interface Sender {
  send(message: Message): Promise<string | undefined> | Promise<void>;
}

/**
 * What a provider found fault with:
 * - `recipient`: that address. It is final.
 * - `message`: this one message, as a spam filter does. It is final, and the admin should know.
 * - `service`: our key, balance or settings, or the provider itself. It is tried again.
 */
export type Blame = 'recipient' | 'message' | 'service';

/** A provider's no. Any other error, such as a time-out, is blamed on the service. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly blame: Blame,
    message: string,
    /** The provider's own code, or else the status of its reply. */
    readonly code?: string | number,
    /** The relay waits at least this long before the next try. */
    readonly retryAfterMs?: number,
    /** What the school is told, if the blame does not say enough. */
    readonly hindrance?: Hindrance,
  ) {
    super(message);
  }
}

/** `Retry-After` is a number of seconds, or a date. */
export function retryAfterMs({ headers }: Response, now: Date): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now.getTime();
  return ms > 0 ? ms : undefined;
}

export const PROVIDER_PATIENCE_MS = 10_000;
