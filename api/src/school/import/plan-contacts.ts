import { randomUUID } from 'node:crypto';
import { t, translated } from '#domain/language';
import { ContactBook } from './contact-book.js';
import { type Claim, pairGuardians, warnOfRemoved } from './pair-guardians.js';
import { CHANNELS, merged, type Person, sameName } from './person.js';
import type { Entry, Plan } from './plan.js';
import { settleClaims } from './settle-claims.js';
import { type Contact, listed, type Pupil, type Tie } from './stored-roster.js';
import { keepsOutBarred } from './keep-out-barred.js';

const LABELS = { name: t('Name'), phone: t('Phone'), email: t('Email') } as const;
const DETAILS = ['name', ...CHANNELS] as const;

/** Changes known contacts first, so that a new sibling finds them under their new addresses. */
export function planContacts(plan: Plan, contacts: Contact[]): void {
  const claims = plan.entries.flatMap(pairGuardians);
  const planner = new ContactPlanner(plan);
  const settled = new Set<Claim>();
  for (const [contact, own] of Map.groupBy(claims, ({ tie }) => tie?.contact)) {
    if (contact) for (const claim of planner.revise(contact, own)) settled.add(claim);
  }
  for (const contact of contacts) {
    planner.book.add(contact);
  }
  for (const claim of claims.filter((each) => !settled.has(each))) {
    planner.attach(claim);
  }
  for (const entry of plan.entries) {
    for (const person of entry.row.emergency) planner.attachEmergency(entry, person);
  }
}

class ContactPlanner {
  readonly book: ContactBook;
  private readonly entries: Map<Pupil, Entry>;

  constructor(private readonly plan: Plan) {
    this.book = new ContactBook(plan);
    this.entries = new Map(plan.entries.map((entry) => [entry.pupil, entry]));
  }

  /** Applies what rows say of a stored contact, and returns the claims that it now satisfies. */
  revise(contact: Contact, claims: Claim[]): Claim[] {
    const { staying, details } = settleClaims(contact, claims);
    const leaving = new Set(
      claims.filter((claim) => !staying.includes(claim)).map(({ entry }) => entry.pupil),
    );
    contact.pupils = contact.pupils.filter((pupil) => !leaving.has(pupil));
    this.update(contact, details);
    return staying;
  }

  /** Gives the pupil a further contact, or another in place of the one that they had. */
  attach({ entry, person, tie }: Claim): void {
    const { pupil } = entry;
    const wanted = tie ? merged(tie.contact, person) : person;
    const contact = this.book.contactFor(wanted, pupil);
    this.update(contact, merged(wanted, contact));
    if (tie) {
      this.record(tie.contact, contact, [pupil]);
      this.plan.replacedContacts.push({
        studentId: pupil.id,
        oldId: tie.contact.id,
        newId: contact.id,
      });
      tie.contact = contact;
    } else {
      this.tie(pupil, contact, 'guardian');
    }
    contact.pupils.push(pupil);
  }

  /** A number that the pupil already has, as a parent's often is, is not added again. */
  attachEmergency(entry: Entry, person: Person): void {
    const { row, pupil } = entry;
    const holders = pupil.ties.filter(({ contact }) => contact.phone === person.phone);
    if (holders.some(({ removed }) => !removed) || keepsOutBarred(entry, person, null)) return;
    const named = pupil.ties.filter(({ contact }) => sameName(contact.name, person.name));
    if ([...holders, ...named].some(({ removed }) => removed)) {
      warnOfRemoved(entry, person.name ?? person.phone ?? '');
      return;
    }
    const known = named.find(
      ({ kind, contact }) =>
        kind === 'emergency' &&
        contact.pupils.length === 1 &&
        !row.emergency.some(({ phone }) => phone === contact.phone),
    );
    if (known && !row.guardians.some(({ name }) => sameName(name, person.name))) {
      this.update(known.contact, merged(known.contact, person));
      return;
    }
    const contact = { ...person, id: randomUUID(), pupils: [pupil] };
    this.plan.contacts.add(contact);
    this.tie(pupil, contact, 'emergency');
  }

  private tie(pupil: Pupil, contact: Contact, kind: Tie['kind']): void {
    const position = Math.max(0, ...pupil.ties.map((each) => each.position)) + 1;
    const linked = { email: false, phone: false };
    const tie: Tie = { contact, kind, position, removed: false, linked };
    pupil.ties.push(tie);
    this.record({ id: contact.id, name: null, phone: null, email: null }, contact, [pupil]);
    this.plan.newTies.push({ studentId: pupil.id, tie });
  }

  private update(contact: Contact, next: Person): void {
    if (DETAILS.every((detail) => contact[detail] === next[detail])) return;
    this.record(contact, next, contact.pupils);
    this.plan.contacts.add(Object.assign(contact, next));
  }

  /** Shows the change under each pupil whom it concerns, and ends access given to an old address. */
  private record(old: Person & { id: string }, next: Person, pupils: Pupil[]): void {
    const known = pupils.filter((pupil) => !this.entries.get(pupil)?.isNew);
    const isEmergency = known[0]?.ties.some(
      ({ kind, contact }) => kind === 'emergency' && contact.id === old.id,
    );
    const role = isEmergency ? t('Emergency contact') : t('Guardian');
    for (const detail of DETAILS) {
      const [from, to] = [old[detail], next[detail]];
      if (to === null || to === from || known.length === 0) continue;
      const what =
        detail === 'name'
          ? role
          : t('{{detail}} of {{name}}', {
              detail: translated(LABELS[detail]),
              name: next.name ?? (isEmergency ? t('the emergency contact') : t('the guardian')),
            });
      for (const pupil of known) this.entries.get(pupil)?.changes.push({ what, from, to });
      if (detail === 'name') continue;

      if (detail === 'email' && from !== null) {
        for (const { id } of known) this.plan.formerEmails.push({ studentId: id, email: from });
      }
      const cutOff = known.filter(({ ties }) =>
        ties.some((tie) => tie.linked[detail] && tie.contact.id === old.id),
      );
      for (const { id: studentId } of cutOff) {
        if (detail === 'email') this.plan.endedLinks.push({ studentId, contactId: old.id });
        else if (from) this.plan.provingNumbers.push({ studentId, phone: from });
      }
      const endsAccess = cutOff.length > 0;
      this.plan.addressChanges.push({
        guardian: next.name,
        kind: detail,
        from,
        to,
        pupils: known.map(listed),
        endsAccess,
      });
    }
  }
}
