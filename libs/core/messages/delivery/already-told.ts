import { CHANNELS } from '#domain/messages/channels';
import type { Delivery } from '#platform/entities/messages';
import type { Recipient } from './recipients.js';
import { addressesOf } from './send-notice.js';

export type Told = Pick<Delivery, 'contactId' | 'accountId' | 'channel' | 'address'>;

/**
 * Where to send a follow-up, such as an all-clear: to each person who got one, by the same channels, at
 * the addresses that they have today. Someone who has lost all of those channels gets it by the rest.
 */
export function addressesToFollowUp(told: Told[], recipient: Recipient): string[] {
  const current = addressesOf(recipient);
  const all = CHANNELS.flatMap((channel) => current[channel]);
  const own = told.filter(
    ({ contactId, accountId }) =>
      (contactId && contactId === recipient.contactId) ||
      (accountId && accountId === recipient.accountId),
  );
  const same = [
    ...own.flatMap(({ channel }) => current[channel]),
    // An address that two people share got one message, in the name of the first.
    ...all.filter((each) => told.some(({ address }) => address === each)),
  ];
  return own.length > 0 && same.length === 0 ? all : same;
}
