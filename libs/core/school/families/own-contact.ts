import { randomUUID } from 'node:crypto';
import { Account } from '#platform/entities/accounts';
import { Contact, type GuardianLink } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';

type Person = Pick<Account, 'name' | 'phone' | 'email'>;

/** Adds the account to the pupil's guardians, last in order. Gives the contact's id. */
export async function addOwnContact(
  tx: Tx,
  { name, phone, email }: Person,
  schoolId: string,
  studentId: string,
): Promise<string> {
  const id = randomUUID();
  await tx.em.insert(Contact, { id, schoolId, name, phone, email });
  await tx.query(
    `insert into student_contact (school_id, student_id, contact_id, kind, position)
     select $1, $2, $3, 'guardian', coalesce(max(position), 0) + 1 from student_contact where student_id = $2`,
    [schoolId, studentId, id],
  );
  return id;
}

/**
 * A roster often has one contact with one parent's mobile and the other's email. A contact carries
 * one link, so when they turn out to be two people, the link by mobile moves to a contact of its own.
 */
export async function moveToOwnContact(tx: Tx, link: GuardianLink): Promise<void> {
  if (!link.studentId) return;
  const parent = await tx.em.findOneOrFail(Account, link.accountId);
  link.contactId = await addOwnContact(tx, parent, link.schoolId, link.studentId);
  link.gave = 'contact';
  await tx.em.flush();
}
