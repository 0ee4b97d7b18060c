import { type Channel, TICKED_CHANNELS } from '#domain/messages/channels';
import type { Delivery } from '#platform/entities/messages';
import type { Recipient } from './recipients.js';
import { addressesOf, type Route } from './routes.js';

export type Told = Pick<Delivery, 'side' | 'contactId' | 'accountId' | 'channel' | 'address'>;

export const keyOf = ({ channel, address }: Route): string => `${channel} ${address}`;

/**
 * Where to send a follow-up, such as an all-clear: to each person who got one, by the same channels, at
 * the addresses that they have today. Someone who has lost all of those channels gets it by the rest.
 * The recipient has been through `withOptIns`.
 */
export function routesToFollowUp(toAnyone: Told[], recipient: Recipient): Route[] {
  // A teacher who was told as a parent is not owed the staff's follow-up as well.
  const told = toAnyone.filter(({ side }) => side === recipient.side);
  const current = { ...addressesOf(recipient), whatsapp: recipient.optedIn ?? [], voice: [] };
  const by = (channel: Channel): Route[] =>
    current[channel].map((address) => ({ channel, address }));
  const all = TICKED_CHANNELS.flatMap(by);
  const own = told.filter(
    ({ contactId, accountId }) =>
      (contactId && contactId === recipient.contactId) ||
      (accountId && accountId === recipient.accountId),
  );
  const same = [
    ...own.flatMap(({ channel }) => by(channel)),
    // An address that two people share got one message, in the name of the first.
    ...all.filter((each) =>
      told.some(({ channel, address }) => channel === each.channel && address === each.address),
    ),
    // A number that has stopped WhatsApp since must still hear how it ended.
    ...by('sms').filter(
      (each) =>
        !current.whatsapp.includes(each.address) &&
        told.some(({ channel, address }) => channel === 'whatsapp' && address === each.address),
    ),
  ];
  return own.length > 0 && same.length === 0 ? all : same;
}
