import type { Notice } from '#domain/notices';
import type { Letter } from '../letters/letter.js';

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

/** `sent` means that the provider took it. `refused` is its final word on that address. */
export type Outcome = 'sent' | 'refused';

/** A channel. It throws for any failure that another try may mend. */
export interface Sender {
  send(message: Message): Promise<Outcome>;
}

export const PROVIDER_PATIENCE_MS = 10_000;
