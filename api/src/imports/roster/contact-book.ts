import { randomUUID } from 'node:crypto';
import { nameKey } from '#domain/names';
import type { Plan } from './plan.js';
import { CHANNELS, differ, type Person, sameName } from './read-guardians.js';
import type { Contact, Pupil } from './stored-roster.js';

/** An address that more people than this have is a hostel's or a filler, and shows no kinship. */
const MOST_PER_ADDRESS = 20;

/** The school's contacts by address, so that siblings get one and the same. */
export class ContactBook {
  private readonly byAddress = new Map<string, Contact[]>();

  constructor(private readonly plan: Plan) {}

  add(contact: Contact): void {
    for (const address of [contact.email, contact.phone]) {
      if (!address) continue;
      const holders = this.byAddress.get(address) ?? [];
      if (holders.length < MOST_PER_ADDRESS) this.byAddress.set(address, [...holders, contact]);
    }
  }

  /** A sibling's contact who is this person, else a new one. */
  contactFor(person: Person, pupil: Pupil): Contact {
    const fitting = CHANNELS.flatMap(
      (channel) => this.byAddress.get(person[channel] ?? '') ?? [],
    ).filter(
      (contact) =>
        contact.pupils.length < MOST_PER_ADDRESS &&
        !pupil.ties.some((tie) => tie.contact === contact) &&
        isSamePerson(contact, person),
    );
    const known = fitting.find(({ name }) => sameName(name, person.name)) ?? fitting[0];
    if (known) return known;
    const { name, phone, email } = person;
    const contact = { id: randomUUID(), name, phone, email, pupils: [] };
    this.plan.contacts.add(contact);
    this.add(contact);
    return contact;
  }
}

/** Given that they have an address in common. A name alone never joins two families. */
export function isSamePerson(a: Person, b: Person): boolean {
  if (CHANNELS.some((channel) => differ(a[channel], b[channel]))) return false;
  if (sameName(a.name, b.name)) return true;
  if (a.phone !== b.phone || a.email !== b.email) return false;
  if (!a.name || !b.name) return a.name === b.name || Boolean(a.phone && a.email);
  return Boolean(a.phone && a.email) && startAlike(a.name, b.name);
}

/** "Mr Ram Rao", "R. Rao" and "Ram" may be one person. "Sita Rao" is another. */
function startAlike(a: string, b: string): boolean {
  const [one = '', other = ''] = [a, b].map(
    (name) =>
      nameKey(name)
        .replace(/^(mr|mrs|ms|dr|shri|sri|smt|श्री|श्रीमती) /, '')
        .split(' ')[0],
  );
  return one.startsWith(other) || other.startsWith(one);
}
