import { randomUUID } from 'node:crypto';
import { Contact, GuardianLink, StudentContact } from '#platform/entities/roster';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { contactsOf } from '#core/messages/recipients';
import { type Claim, tellOfLink } from './link-notices.js';

/** Gives the parent access to the pupil, and tells the other guardians. */
export async function activateLink(
  tx: Tx,
  claim: Claim,
  pupil: { id: string; name: string },
): Promise<void> {
  const { link, parent } = claim;
  const guardians = await contactsOf(tx, pupil.id, ['guardian']);
  link.contactId = await guardianContact(tx, claim, pupil.id);
  link.studentId = pupil.id;
  link.status = 'active';
  link.decidedAt = tx.now;

  const others = guardians.filter(({ address }) => address !== null && address !== parent.email);
  await tellOfLink(tx, claim, 'link-added', others, pupil.name);
  announce(tx, link.schoolId, { stale: [{ key: 'roster', studentId: pupil.id }] });
}

/** Alerts go to contacts, so a parent whom the roster does not list becomes one, last in order. */
async function guardianContact(
  { em }: Tx,
  { link, parent }: Claim,
  studentId: string,
): Promise<string> {
  const { schoolId } = link;
  const ties = await em.find(StudentContact, { studentId }, { orderBy: { position: 'asc' } });
  const contacts = await em.find(Contact, { id: ties.map((tie) => tie.contactId) });
  const known =
    contacts.find(({ email }) => email === parent.email) ??
    contacts.find(({ email, phone }) => !email && phone && phone === parent.phone);
  const tie = ties.find(({ contactId }) => contactId === known?.id);
  if (tie) {
    tie.kind = 'guardian';
    tie.removedAt = null;
    return tie.contactId;
  }
  const contactId = randomUUID();
  const { name, phone, email } = parent;
  await em.insert(Contact, { id: contactId, schoolId, name, phone, email });
  const position = (ties.at(-1)?.position ?? 0) + 1;
  await em.insert(StudentContact, { schoolId, studentId, contactId, kind: 'guardian', position });
  return contactId;
}

export async function isLinked({ em }: Tx, accountId: string, studentId: string): Promise<boolean> {
  return (await em.count(GuardianLink, { accountId, studentId, status: 'active' })) > 0;
}
