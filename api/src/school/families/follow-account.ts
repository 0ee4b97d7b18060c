import type { Account } from '#platform/entities/accounts';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { officeOf, tellOfLink } from './link-notices.js';

type OldAddress = Pick<Account, 'email' | 'unproven'>;

/**
 * Moves a parent's contacts to their new email. A sibling's separate contact with the old email and
 * the same name moves too, if the account had proven that email. Another guardian who is listed with
 * the family's address keeps it. An unproven email is not noted as a former one, since it may be
 * another guardian's.
 */
export async function moveContacts(
  tx: Tx,
  parent: Pick<Account, 'id' | 'email'>,
  old: OldAddress,
): Promise<void> {
  await tx.query(
    `with moved as (
       update contact c set email = $3,
         former_emails = array_remove(array_remove(c.former_emails, $2), $3)
           || case when $4 then array[$2::text] end
       from guardian_link l join contact own on own.id = l.contact_id
       where l.account_id = $1 and l.status = 'active' and c.school_id = l.school_id
         and (c.id = own.id or $4 and c.email = $2 and coalesce(lower(c.name) = lower(own.name), true)
           and not exists (
             select from student_contact a join student_contact b using (student_id)
             where a.contact_id = c.id and b.contact_id = own.id))
       returning c.id)
     delete from invitation
     where email = $2 and student_id in (select student_id from student_contact where contact_id in (table moved))`,
    [parent.id, old.email, parent.email, !old.unproven],
  );
}

/** The roster follows a change of email, and each office is told. */
export async function followEmail(tx: Tx, parent: Account, old: OldAddress): Promise<void> {
  await moveContacts(tx, parent, old);
  const links = await tx.em.find(GuardianLink, { accountId: parent.id, status: 'active' });
  for (const link of new Map(links.map((each) => [each.schoolId, each])).values()) {
    const { name } = await tx.em.findOneOrFail(Student, { id: link.studentId ?? '' });
    await tellOfLink(tx, { link, parent }, 'link-email-changed', await officeOf(tx, link), name);
    announce(tx, link.schoolId, { stale: [{ key: 'roster' }] });
  }
}

/** A number that reached the roster from the account follows it. The school's own never does. */
export async function followPhone(tx: Tx, parent: Account, phone: string | null): Promise<void> {
  const changed = await tx.query(
    `update contact set phone = $3 from guardian_link l
     where l.account_id = $1 and l.status = 'active' and l.gave = 'contact'
       and contact.id = l.contact_id and contact.phone is not distinct from $2
     returning contact.school_id`,
    [parent.id, parent.phone, phone],
  );
  for (const { schoolId } of changed) announce(tx, schoolId, { stale: [{ key: 'roster' }] });
}
