import type { RosterField } from '#contracts/roster-import';
import { t } from '#domain/language';
import { quoted } from '../notes.js';
import type { Cells } from '../table/cells.js';
import { Fault, type Reading } from '../values/reading.js';
import { readEmail, readName, readPhone, splitList } from '../values/text.js';
import { FURTHER_PHONES, ROLES } from './contact-columns.js';
import { CHANNELS, differ, type Person, sameName } from './person.js';

/** Father, mother and guardian, in that order, each once. */
export function readGuardians(cells: Cells<RosterField>): Person[] {
  const byRole = ROLES.map((role) => ({
    name: cells.lenient(`${role}Name`, readName),
    phone: readFirst(cells, `${role}Phone`, readPhone),
    email: readFirst(cells, `${role}Email`, readEmail),
  }));
  const people = byRole.filter(({ name, phone, email }) => name ?? phone ?? email);

  // A column headed only "Mobile" or "Email" is the first guardian's, unless they have their own.
  const spare: Person = { name: null, phone: null, email: null };
  for (const channel of CHANNELS) {
    const address = readFirst(cells, channel, channel === 'phone' ? readPhone : readEmail);
    if (!address || people.some((person) => person[channel] === address)) continue;
    const [first] = people;
    (first && !first[channel] ? first : spare)[channel] = address;
  }
  if (spare.phone ?? spare.email) people.push(spare);

  // A further number or email fills a blank, and is otherwise a contact of its own.
  for (const field of [...FURTHER_PHONES, 'email2'] as const) {
    const channel = field === 'email2' ? 'email' : 'phone';
    const address = readFirst(cells, field, channel === 'phone' ? readPhone : readEmail);
    if (!address || people.some((person) => person[channel] === address)) continue;
    const role = ROLES.findIndex((each) => cells.header(field)?.toLowerCase().includes(each));
    const owner = byRole[role] ?? people[0];
    if (owner && people.includes(owner) && !owner[channel]) owner[channel] = address;
    else people.push({ name: null, phone: null, email: null, [channel]: address });
  }

  const distinct: Person[] = [];
  for (const person of people) {
    const twin = distinct.find((other) => isOnePerson(other, person));
    if (!twin) distinct.push(person);
    else for (const key of ['name', ...CHANNELS] as const) twin[key] ??= person[key];
  }
  return distinct;
}

export function readEmergencyContact(cells: Cells<RosterField>): Person | null {
  const name = cells.lenient('emergencyName', readName);
  const phone = readFirst(cells, 'emergencyPhone', readPhone);
  if (name && !cells.text('emergencyPhone')) {
    cells.warn(
      'emergencyName',
      t('{{name}} has no phone number, and was left out', { name: quoted(name) }),
    );
  }
  return phone ? { name, phone, email: null } : null;
}

/** Offices often copy the father into the guardian's columns. */
function isOnePerson(a: Person, b: Person): boolean {
  if (CHANNELS.some((channel) => differ(a[channel], b[channel]))) return false;
  if (a.name && b.name) return sameName(a.name, b.name);
  return CHANNELS.some((channel) => a[channel] !== null && a[channel] === b[channel]);
}

function readFirst(
  cells: Cells<RosterField>,
  field: RosterField,
  read: (text: string) => Reading<string>,
): string | null {
  return cells.lenient(field, (text) => {
    const whole = read(text);
    if (!(whole instanceof Fault)) return whole;
    const parts = splitList(text).map(read);
    const [first] = parts;
    // Each must be sound: "asha,rao@example.com" is a slip, and rao@example.com a stranger.
    if (first === undefined || parts.some((part) => part instanceof Fault)) return whole;
    if (parts.length > 1)
      cells.warn(field, t('{{text}} is a list. Only the first was kept.', { text: quoted(text) }));
    return first;
  });
}
