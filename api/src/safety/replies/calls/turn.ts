import type { Speech } from '#domain/messages/calls';

/** What a call says next, and how the key that led to it counted, if it did. */
export interface Turn extends Speech {
  result?: 'heard' | 'does-not-know' | 'answered';
}
