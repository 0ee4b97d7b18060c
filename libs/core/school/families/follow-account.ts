import type { Account } from '#platform/entities/accounts';
import { Contact, GuardianLink } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { voidMailedInvitations } from '../invitations/void-invitations.js';
import { moveToOwnContact } from './own-contact.js';

/**
 * Moves a parent's contacts to their new email. A sibling's separate contact with the old email and
 * the same name moves too, if the account had proven that email. Another guardian who is listed with
 * the family's address keeps it. An unproven email is not noted as a former one, since it may be
 * another guardian's.
 */
export async function moveContacts(
  tx: Tx,
  parent: Pick<Account, 'id' | 'email'>,
  old: Pick<Account, 'email' | 'unproven'>,
): Promise<void> {
  if (!old.email) await leaveOthersContacts(tx, parent);
  const moved = await tx.query(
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
     select student_id, $2::text as email from student_contact where contact_id in (table moved)`,
    [parent.id, old.email ?? '', parent.email, Boolean(old.email) && !old.unproven],
  );
  await voidMailedInvitations(tx, moved);
}

/** An account's first email must not replace another that the school has for its contact. */
async function leaveOthersContacts(tx: Tx, parent: Pick<Account, 'id' | 'email'>): Promise<void> {
  const shared = await tx.query(
    `select l.id from guardian_link l join contact c on c.id = l.contact_id
     where l.account_id = $1 and l.status = 'active' and c.email <> $2`,
    [parent.id, parent.email],
  );
  for (const link of await tx.em.find(GuardianLink, { id: shared.map(({ id }) => id) }))
    await moveToOwnContact(tx, link);
}

/**
 * A number that reached the roster from the account follows it. The school's own never does. A link
 * that rests on the old number is about to end, so its contact gets no new one: that would stay on the
 * roster, where nothing that is done to the account could remove it.
 */
export async function followPhone(tx: Tx, parent: Account, phone: string | null): Promise<void> {
  const changed = await tx.query(
    `update contact set phone = case when l.mobile is null or l.mobile = $3 then $3 end
     from guardian_link l
     where l.account_id = $1 and l.status = 'active' and l.gave = 'contact'
       and contact.id = l.contact_id and contact.phone is not distinct from $2
     returning contact.school_id`,
    [parent.id, parent.phone, phone],
  );
  for (const { schoolId } of changed) announce(tx, schoolId, { stale: [{ key: 'roster' }] });
}

/** Deletes an account's links and what they put on the roster. Gives those that had not ended. */
export async function dropLinks(tx: Tx, accountId: string): Promise<GuardianLink[]> {
  const { em } = tx;
  const links = await em.find(GuardianLink, { accountId });
  await em.nativeDelete(GuardianLink, { accountId });
  for (const { schoolId, contactId, gave } of links) {
    if (contactId && gave === 'email') await em.nativeUpdate(Contact, contactId, { email: null });
    if (contactId && gave === 'contact') await em.nativeDelete(Contact, contactId);
    announce(tx, schoolId, { stale: [{ key: 'links', accountId }, { key: 'roster' }] });
  }
  return links.filter(({ status }) => status === 'pending' || status === 'active');
}
