import { randomUUID } from 'node:crypto';
import type { ContactInput, ContactView } from '#contracts/school/families';
import { t } from '#domain/language';
import { MOST_CONTACTS } from '#domain/school/contacts';
import { Account } from '#platform/entities/accounts';
import { Contact, GuardianLink, StudentContact } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import {
  shutOut,
  voidFamilyInvitations,
  voidMailedInvitations,
} from '#core/school/invitations/void-invitations';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { barListedContacts, settleBars } from '../bars/contact-bars.js';
import { readContacts } from './families.queries.js';
import { closeLink } from './link-status.js';
import { linkWaitingParents } from './settle-link.js';
import { endLinksOfNumbers } from '#core/school/families/end-links';

/** Replaces a pupil's contacts. The caller has checked that the pupil is theirs. */
export async function saveContacts(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  inputs: ContactInput[],
): Promise<void> {
  const { em } = tx;
  const { schoolId } = caller;
  const ties = await em.find(StudentContact, { studentId });
  // A parent who joins gets a contact however many the pupil has, or no alert would reach them.
  const most = Math.max(MOST_CONTACTS, ties.filter(({ removedAt }) => !removedAt).length);
  if (inputs.length > most) {
    const why = t('must hold at most {{most}} contacts', { most });
    throw fieldProblem('invalid-input', 'contacts', why);
  }
  const kept = new Map<string, ContactInput>();
  const before = await readContacts(tx, studentId);
  const changed = await numbersThatChange(tx, before, inputs);
  await barListedContacts(tx, { schoolId, studentId }, before, inputs);

  for (const [index, input] of inputs.entries()) {
    const field = `contacts.${index}.id`;
    if (input.id && !ties.some(({ contactId }) => contactId === input.id)) {
      throw fieldProblem('not-found', field, t("is not one of this pupil's contacts"));
    }
    const contactId = input.id
      ? await editContact(tx, caller, input.id, input)
      : await findOrAddContact(tx, schoolId, input, ties);
    if (kept.has(contactId)) throw fieldProblem('invalid-input', field, t('is listed twice'));
    kept.set(contactId, input);
    const place = { kind: input.kind, position: index + 1, removedAt: null };
    const tie = ties.find((each) => each.contactId === contactId);
    if (tie) Object.assign(tie, place);
    else await em.insert(StudentContact, { schoolId, studentId, contactId, ...place });
  }

  await settleBars(tx, { schoolId, studentId }, before, kept);

  for (const tie of ties.filter(({ contactId }) => kept.get(contactId)?.kind !== 'guardian')) {
    const contact = await em.findOneOrFail(Contact, tie.contactId);
    if (!kept.has(contact.id) && !tie.removedAt) {
      tie.removedAt = tx.now;
      await shutOut(tx, studentId, contact.email);
    }
    await endAccessThrough(tx, caller, contact, { studentId });
  }
  await endLinksOfNumbers(tx, changed);
  await linkWaitingParents(tx, { schoolId });
  announce(tx, schoolId, { stale: [{ key: 'roster', studentId }] });
}

/** Each old number, for every pupil who shares its contact. */
async function numbersThatChange(
  { em }: Tx,
  before: ContactView[],
  inputs: ContactInput[],
): Promise<{ studentId: string; phone: string }[]> {
  const changed = [];
  for (const { id, phone } of before) {
    const next = inputs.find((input) => input.id === id)?.phone;
    if (!phone || next === undefined || next === phone) continue;
    for (const { studentId } of await em.find(StudentContact, { contactId: id }))
      changed.push({ studentId, phone });
  }
  return changed;
}

async function editContact(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  input: ContactInput,
): Promise<string> {
  const contact = await tx.em.findOneOrFail(Contact, id);
  const { name = contact.name, phone = contact.phone, email = contact.email } = input;
  if (email !== contact.email) await endAccessThrough(tx, caller, contact, 'email');
  const formerEmails = contact.formerEmails.filter((former) => former !== email);
  Object.assign(contact, { name, phone, email, formerEmails });
  if (input.language !== undefined) contact.language = input.language;
  return id;
}

/** Siblings share a guardian whose name, phone and address are the same. */
async function findOrAddContact(
  { em }: Tx,
  schoolId: string,
  input: ContactInput,
  ties: StudentContact[],
): Promise<string> {
  const { name = null, phone = null, email = null } = input;
  const contactId = ties.filter(({ removedAt }) => !removedAt).map((tie) => tie.contactId);
  // The office may list a guardian by phone alone, not knowing the email that they joined with.
  const joined = await em.find(GuardianLink, { contactId, gave: 'email', status: 'active' });
  const known = joined.flatMap((link) => link.contactId ?? []);
  const same =
    (email ? null : await em.findOne(Contact, { id: known, name, phone })) ??
    ((phone ?? email) && (await em.findOne(Contact, { schoolId, name, phone, email })));
  if (same) {
    same.language = input.language ?? same.language;
    return same.id;
  }
  const id = randomUUID();
  await em.insert(Contact, { id, schoolId, name, phone, email, language: input.language });
  return id;
}

/** Ends the links and invitations that rest on a contact for one pupil, or on its email for all. */
async function endAccessThrough(
  tx: Tx,
  caller: StaffCaller,
  contact: Contact,
  scope: { studentId: string } | 'email',
): Promise<void> {
  const { id: contactId, schoolId, email } = contact;
  const pupil = scope === 'email' ? {} : scope;
  if (email) await voidFamilyInvitations(tx, { schoolId, email, ...pupil });
  for (const link of await tx.em.find(GuardianLink, { contactId, status: 'active', ...pupil })) {
    if (scope === 'email' && link.mobile) continue;
    const parent = await tx.em.findOneOrFail(Account, link.accountId);
    await closeLink(tx, { link, parent }, caller.accountId);
  }
}

/** SQL: the ties of school `$1` by which a contact `c` hears of a pupil without a parent's link. */
export const UNLINKED = `tie.school_id = $1 and c.id = tie.contact_id and tie.removed_at is null
  and coalesce(c.email, c.phone) is not null and not exists (
    select from guardian_link l
    where (l.student_id, l.contact_id, l.status) = (tie.student_id, c.id, 'active'))`;

/** Removes those contacts from their pupils, but for the ones in `ids`. */
export async function keepUnlinkedContacts(tx: Tx, schoolId: string, ids: string[]): Promise<void> {
  const dropped = await tx.query(
    `update student_contact tie set removed_at = $3 from contact c
     where ${UNLINKED} and c.id <> all($2) returning tie.student_id, c.email`,
    [schoolId, ids, tx.now],
  );
  await voidMailedInvitations(tx, dropped);
  if (dropped.length > 0) announce(tx, schoolId, { stale: [{ key: 'roster' }] });
}
