import { type Channel, channelsFor, goesAtOnce, isTextChannel } from '#domain/messages/channels';
import type { Notice } from '#domain/messages/notices';
import { templateOf } from '#domain/messages/templates/templates';
import type { Sql } from '#platform/sql';
import { optedIn } from '../choices/opt-ins.js';
import { provenAmong } from '../choices/proven-numbers.js';
import type { Recipient } from './recipients.js';

export interface Route {
  channel: Channel;
  address: string;
  /** On WhatsApp: an SMS follows if this fails, or is not delivered in time. */
  fallsBack?: boolean;
}

export interface Routing {
  /** WhatsApp and SMS together, whatever the notice. Otherwise the SMS waits for WhatsApp to fail. */
  atOnce?: boolean;
  /** Narrows the addresses further. A recipient left with none is then no failure. */
  only?: (route: Route) => boolean;
}

/** A landline takes no SMS. Mobile numbers begin with 6 to 9, and the demo's with 5. */
export const MOBILE = /^[5-9]\d{9}$/;

/** Where someone can be reached today, whatever they have chosen or agreed to. */
export function addressesOf({
  address,
  phone,
  ownPhone,
  devices = [],
}: Pick<Recipient, 'address' | 'phone' | 'ownPhone' | 'devices'>): Record<Channel, string[]> {
  const voice = [...new Set([phone ?? '', ownPhone ?? ''])].filter(Boolean);
  const numbers = voice.filter((each) => MOBILE.test(each));
  const mail = address ? [address] : [];
  return { mail, sms: numbers, push: devices, whatsapp: numbers, voice };
}

/**
 * `routesTo` finds WhatsApp only for recipients who have been through this. A number that is only
 * typed gets none, unless it is proven for another of them, as when two parents share a phone.
 */
export async function withOptIns<Person extends Recipient>(
  sql: Sql,
  people: Person[],
): Promise<Person[]> {
  const numbersOf = (person: Person): string[] => addressesOf(person).whatsapp;
  const agreed = await optedIn(sql, people.flatMap(numbersOf));
  const claims = people.flatMap((person) =>
    numbersOf(person).map((number) => ({ number, accountId: person.accountId })),
  );
  const usable = await provenAmong(
    sql,
    claims.filter(({ number }) => agreed.has(number)),
  );
  // Callers know a recipient by identity, so each is changed in place.
  for (const person of people) person.optedIn = numbersOf(person).filter((n) => usable.has(n));
  return people;
}

/** The addresses by which a notice goes to someone now, on the channels that are on. */
export function routesTo(
  sql: Sql,
  recipient: Recipient,
  notice: Notice,
  { atOnce = goesAtOnce(notice), only }: Routing = {},
): Route[] {
  const addresses = { ...addressesOf(recipient), whatsapp: recipient.optedIn ?? [] };
  const possible = channelsFor(notice, recipient.choices)
    .filter((channel) => carries(sql, channel, notice, recipient))
    .flatMap((channel) => addresses[channel].map((address) => ({ channel, address })));
  const has = (routes: Route[], channel: Channel, address: string): boolean =>
    routes.some((route) => route.channel === channel && route.address === address);
  const wanted = possible.filter((route) => only?.(route) ?? true);
  const now = wanted.filter(
    ({ channel, address }) => atOnce || channel !== 'sms' || !has(wanted, 'whatsapp', address),
  );
  // An all-clear may go by any channel, but starts on none that its reader has unticked.
  const spare = atOnce && recipient.choices?.sms === false ? [] : possible;
  return now.map(({ channel, address }) =>
    channel === 'whatsapp' && has(spare, 'sms', address) && !has(now, 'sms', address)
      ? { channel, address, fallsBack: true }
      : { channel, address },
  );
}

function carries(sql: Sql, channel: Channel, notice: Notice, { address }: Recipient): boolean {
  if (!isTextChannel(channel)) return true;
  const template = templateOf(notice, channel);
  if (!template || (template.isInPlaceOfMail && address)) return false;
  return sql.paid.templates[channel].includes(template.name);
}
