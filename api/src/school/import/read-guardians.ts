import type { RosterField } from '#contracts/school/roster-import';
import { t } from '#domain/language';
import { quoted } from '../../files/notes.js';
import type { Cells } from '../../files/table/cells.js';
import { readPhone, splitPhones } from '../../files/values/phones.js';
import { Fault } from '../../files/values/reading.js';
import { readEmail, readName, splitEmails } from '../../files/values/text.js';
import { EMERGENCIES, FURTHER_EMAILS, FURTHER_PHONES, ROLES } from './contact-columns.js';
import { withinLimit } from './contact-limit.js';
import { ownerIn } from './layout.js';
import { CHANNELS, differ, type Person, sameName } from './person.js';

type Channel = (typeof CHANNELS)[number];

/** Ten of the longest email addresses fit. */
const LONGEST_LIST = 3000;

/** Father, mother and guardian, in that order, each once. */
export function readGuardians(cells: Cells<RosterField>): Person[] {
  const listed: Person[] = [];
  /** The first of a cell's list. Nothing says whose the others are, so each is a contact of its own. */
  function readFirst(field: RosterField, channel: Channel): string | null {
    const [first, ...others] = readList(cells, field, channel);
    for (const address of others)
      listed.push({ name: null, phone: null, email: null, [channel]: address });
    return first ?? null;
  }

  const byRole = ROLES.map((role) => ({
    name: cells.lenient(`${role}Name`, readName),
    phone: readFirst(`${role}Phone`, 'phone'),
    email: readFirst(`${role}Email`, 'email'),
  }));
  const people = byRole.filter(({ name, phone, email }) => name ?? phone ?? email);

  // A column headed only "Mobile" or "Email" is the first guardian's, unless they have their own.
  const spare: Person = { name: null, phone: null, email: null };
  for (const channel of CHANNELS) {
    const address = readFirst(channel, channel);
    if (!address || people.some((person) => person[channel] === address)) continue;
    const [first] = people;
    (first && !first[channel] ? first : spare)[channel] = address;
  }
  if (spare.phone ?? spare.email) people.push(spare);

  // A further number or email fills a blank, and is otherwise a contact of its own.
  for (const field of [...FURTHER_PHONES, ...FURTHER_EMAILS]) {
    const channel = field.startsWith('email') ? 'email' : 'phone';
    const address = readFirst(field, channel);
    if (!address || people.some((person) => person[channel] === address)) continue;
    const named = ownerIn(cells.header(field) ?? '');
    const owner = byRole[ROLES.findIndex((role) => role === named)] ?? people[0];
    if (owner && people.includes(owner) && !owner[channel]) owner[channel] = address;
    else people.push({ name: null, phone: null, email: null, [channel]: address });
  }

  return eachOnce(cells, [...people, ...listed]);
}

export function eachOnce(cells: Cells<RosterField>, people: Person[]): Person[] {
  const distinct: Person[] = [];
  for (const person of people) {
    const twin = distinct.find((other) => isOnePerson(other, person));
    if (!twin) distinct.push(person);
    else for (const key of ['name', ...CHANNELS] as const) twin[key] ??= person[key];
  }
  return withinLimit(cells, null, distinct);
}

/** A contact has one number, so a person with two is listed twice. */
export function readEmergencyContacts(cells: Cells<RosterField>): Person[] {
  return EMERGENCIES.flatMap((whose) => {
    const name = cells.lenient(`${whose}Name`, readName);
    if (name && !cells.text(`${whose}Phone`)) {
      cells.warn(
        `${whose}Name`,
        t('{{name}} has no phone number, and was left out', { name: quoted(name) }),
      );
    }
    return readList(cells, `${whose}Phone`, 'phone').map((phone) => ({
      name,
      phone,
      email: null,
    }));
  });
}

/** Offices often copy the father into the guardian's columns. */
function isOnePerson(a: Person, b: Person): boolean {
  if (CHANNELS.some((channel) => differ(a[channel], b[channel]))) return false;
  if (a.name && b.name) return sameName(a.name, b.name);
  return CHANNELS.some((channel) => a[channel] !== null && a[channel] === b[channel]);
}

/** Every number or email that a cell lists. A bad one is left out with a warning, and the rest stay. */
function readList(cells: Cells<RosterField>, field: RosterField, channel: Channel): string[] {
  const [read, split] = channel === 'phone' ? [readPhone, splitPhones] : [readEmail, splitEmails];
  const list = cells.lenient(field, (text) => {
    const whole = read(text);
    if (!(whole instanceof Fault)) return [whole];
    const parts = text.length > LONGEST_LIST ? [] : split(text);
    if (parts.every((part) => read(part) instanceof Fault)) return whole;
    return parts.flatMap((part) => cells.lenient(field, read, part) ?? []);
  });
  return withinLimit(cells, field, [...new Set(list)]);
}
