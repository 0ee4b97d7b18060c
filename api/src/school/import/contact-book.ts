import { randomUUID } from 'node:crypto';
import { CHANNELS, isSamePerson, type Person, sameName } from './person.js';
import type { Plan } from './plan.js';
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
