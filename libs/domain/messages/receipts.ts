import { t } from '../language.js';
import type { PaidChannel } from './channels.js';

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

export function describeHindrance(hindrance: Hindrance): string {
  return {
    unreachable: t('that number cannot be reached this way'),
    blocked: t('that number blocks such messages'),
    provider: t('the provider is failing or refusing us'),
    expired: t('it could not be sent in time'),
    stopped: t('that number has not agreed to WhatsApp, or has stopped it'),
    cap: t("the school's daily cap on paid messages was reached"),
  }[hindrance];
}

/** A paid channel that was tried in vain. With no hindrance, it gave no sign that the message arrived. */
export interface Tried {
  channel: PaidChannel;
  hindrance: Hindrance | null;
}

export function describeTried({ channel, hindrance }: Tried): string {
  if (channel === 'voice' && !hindrance) return t('No call was answered.');
  const why = hindrance ? describeHindrance(hindrance) : t('not delivered within five minutes');
  const name = { whatsapp: 'WhatsApp', sms: 'SMS', voice: t('Calls') }[channel];
  return t('{{channel}}: {{why}}.', { channel: name, why });
}
