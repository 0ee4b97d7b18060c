/** How long a paid channel has to deliver a message before the next is tried. */
export const PATIENCE_SECONDS = 300;

/**
 * Why a message on a paid channel did not arrive.
 * - `unreachable`: WhatsApp or the network could not deliver to that number.
 * - `blocked`: do-not-disturb, or the provider withheld it from that number.
 * - `provider`: our account or template, or the provider itself.
 */
export type Hindrance = 'unreachable' | 'blocked' | 'provider' | 'expired' | 'stopped' | 'cap';

export type ReceiptStatus = 'delivered' | 'read' | 'failed';

interface Progress<State> {
  state: State;
  deliveredAt?: Date | null;
  readAt?: Date | null;
}

/** What people are shown. It is derived, so a receipt that comes late cannot take it backwards. */
export function statusOf<State extends string>({
  state,
  deliveredAt,
  readAt,
}: Progress<State>): State | 'delivered' | 'read' {
  if (readAt) return 'read';
  return deliveredAt ? 'delivered' : state;
}
