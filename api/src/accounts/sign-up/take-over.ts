import type { Account } from '#platform/entities/accounts';
import { Notification } from '#platform/entities/messages';
import { Contact, GuardianLink } from '#platform/entities/roster';
import { writeJournal } from '#platform/journal';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { activateLink, isLinked } from '../../school/families/activate-link.js';
import { addPendingLink } from '../../school/families/claims.js';
import { followPhone } from '../../school/families/follow-account.js';
import { pupilByAddress } from '../../school/families/settle-link.js';

/**
 * The owner of an unproven address has chosen a new password, so whoever brought that address to the
 * account may have been a stranger.
 */
export async function takeOver(tx: Tx, account: Account): Promise<void> {
  await writeJournal(tx, 'take_over', [account.id], null);
  for (const claim of await clearTyped(tx, account)) await linkIfOnRoster(tx, account, claim);
}

/**
 * A change of address loses only its phone number, which would get the owner's alerts. A sign-up
 * loses all that was typed about the person. Gives the links and requests that went.
 */
export async function clearTyped(tx: Tx, account: Account): Promise<GuardianLink[]> {
  const { id, email, phone, unproven } = account;
  await followPhone(tx, account, null);
  Object.assign(account, { unproven: null, phone: null });
  if (unproven !== 'sign-up') return [];

  const name = email.slice(0, email.indexOf('@'));
  Object.assign(account, { name, state: null, city: null, language: null, alertChoices: {} });
  // A head has claimed the school's details, or they are a working school's, so these are theirs.
  const [own] = await tx.query(
    `select principal_name as name, state, city, case when phone = $2 then phone end as phone
     from school join staff on staff.school_id = school.id where account_id = $1 and role = 'head'`,
    [id, phone],
  );
  Object.assign(account, own);
  await tx.query('delete from consent where account_id = $1', [id]);
  await tx.em.nativeDelete(Notification, { accountId: id });
  return dropLinks(tx, account);
}

/** Also takes off the roster whatever those links put there. */
async function dropLinks(tx: Tx, { id: accountId }: Account): Promise<GuardianLink[]> {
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

/** If the school itself lists the owner as that child's guardian, it needs nobody's word for it. */
async function linkIfOnRoster(tx: Tx, parent: Account, claim: GuardianLink): Promise<void> {
  const pupil = await pupilByAddress(tx, { link: claim, parent });
  if (!pupil || (await isLinked(tx, parent.id, pupil.id))) return;
  const { schoolId, typedClassId } = claim;
  const [listed] = await tx.query(
    'select name from reachable_contact where student_id = $1 and address = $2 order by position',
    [pupil.id, parent.email],
  );
  parent.name = listed?.name ?? parent.name;
  const link = await addPendingLink(tx, parent.id, {
    schoolId,
    typedClassId,
    typedName: pupil.name,
  });
  await activateLink(tx, { link, parent }, pupil);
}
