import { randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { Account } from '#platform/entities/accounts';
import { Contact, GuardianLink, StudentContact } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { moveIssueDeliveries } from '#core/messages/delivery/amend-deliveries';
import { moveAnswers } from '#core/school/circulars/answers';
import { moveReplyTokens } from '#core/messages/tokens/mint-token';
import { readBars } from '#core/school/bars/read-bars';
import { addOwnContact, moveToOwnContact } from '#core/school/families/own-contact';

/**
 * Alerts go to contacts, so each link needs one, which has the account's email and no other account.
 * It is the pupil's contact with that email, else the guardian whom the roster knows by the parent's
 * phone alone, else a new one, last in order. An account with no email takes the guardian who has
 * its mobile, whatever email the roster has for them.
 */
export async function contactForLink(
  tx: Tx,
  parent: Account,
  schoolId: string,
  studentId: string,
): Promise<Pick<GuardianLink, 'gave'> & { contactId: string; isByEmail?: true }> {
  const { em } = tx;
  const { phone, email } = parent;
  // Locked, or two parents with one phone who join at once would both take its contact.
  const ties = await em.find(
    StudentContact,
    { studentId },
    { orderBy: { position: 'asc' }, lockMode: LockMode.PESSIMISTIC_WRITE },
  );
  const barred = (await readBars(tx, [studentId])).map(({ contactId }) => contactId);
  const contacts = (await contactsIn(tx, ties)).filter(({ id }) => !barred.includes(id));
  const tieOf = (contact?: Contact): StudentContact | undefined =>
    ties.find(({ contactId }) => contactId === contact?.id);

  const links = await em.find(GuardianLink, { studentId, status: 'active' }, { refresh: true });

  const theirs = await contactsThatAreTheirs(tx, parent, contacts);
  const known = tieOf(theirs.find((each) => !tieOf(each)?.removedAt) ?? theirs[0]);
  if (known) {
    Object.assign(known, { kind: 'guardian', removedAt: null });
    const byMobile = links.find(({ contactId, mobile }) => mobile && contactId === known.contactId);
    if (byMobile) await moveToOwnContact(tx, byMobile);
    return { contactId: known.contactId, gave: null, isByEmail: true };
  }

  const byPhone = contacts.find((each) => {
    const tie = tieOf(each);
    const isFree = !(email && each.email) && !links.some((link) => link.contactId === each.id);
    return isFree && phone && each.phone === phone && tie?.kind === 'guardian' && !tie.removedAt;
  });
  if (!byPhone)
    return { contactId: await addOwnContact(tx, parent, schoolId, studentId), gave: 'contact' };
  if (!email) return { contactId: byPhone.id, gave: null };
  return { contactId: await addEmail(tx, byPhone, studentId, email), gave: 'email' };
}

/** Read afresh, since SQL earlier in the transaction may have changed them. */
export function contactsIn({ em }: Tx, ties: StudentContact[]): Promise<Contact[]> {
  return em.find(Contact, { id: ties.map((tie) => tie.contactId) }, { refresh: true });
}

/** The contacts with the account's email. If it is unproven, only those that it is linked through. */
export async function contactsThatAreTheirs(
  tx: Tx,
  parent: Account,
  contacts: Contact[],
): Promise<Contact[]> {
  const same = contacts.filter(({ email }) => email && email === parent.email);
  if (!parent.unproven) return same;
  const linked = await tx.query(
    `select contact_id from guardian_link where account_id = $1 and status = 'active'`,
    [parent.id],
  );
  return same.filter(({ id }) => linked.some(({ contactId }) => contactId === id));
}

/**
 * Anyone can type a phone number, so the email is added for this pupil alone: siblings keep the
 * contact as it was until the parent is linked to them too. Gives the pupil's contact.
 */
async function addEmail(tx: Tx, old: Contact, studentId: string, email: string): Promise<string> {
  const { em } = tx;
  const { schoolId, name = null, phone, language } = old;
  const isShared = (await em.count(StudentContact, { contactId: old.id })) > 1;
  const siblings = await em.findOne(Contact, { schoolId, name, phone, email });
  const isFree =
    siblings && !(await em.count(StudentContact, { studentId, contactId: siblings.id }));
  if (!isShared && !isFree) {
    old.email = email;
    return old.id;
  }
  const id = isFree ? siblings.id : randomUUID();
  if (!isFree) await em.insert(Contact, { id, schoolId, name, phone, email, language });
  await moveReplyTokens(tx, studentId, old.id, id);
  await moveIssueDeliveries(tx, studentId, old.id, id);
  await moveAnswers(tx, [{ studentId, oldId: old.id, newId: id }]);
  await tx.query(
    `with links as (update guardian_link set contact_id = $3 where student_id = $1 and contact_id = $2)
     update student_contact set contact_id = $3 where student_id = $1 and contact_id = $2`,
    [studentId, old.id, id],
  );
  if (!isShared) await em.nativeDelete(Contact, old.id);
  return id;
}
