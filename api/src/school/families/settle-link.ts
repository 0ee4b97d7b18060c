import { LockMode } from '@mikro-orm/postgresql';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { Account, Invitation } from '#platform/entities/accounts';
import { GuardianLink, Student, StudentContact } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { markProven } from '#core/accounts/identity/account';
import { Problem } from '../../http/problem.js';
import { spendInvitation } from '../invitations/invitation.js';
import { candidatesFor } from './candidates.js';
import { activateLink, type Claim, isLinked, tellOfLink } from './link-status.js';
import { contactsIn, contactsThatAreTheirs } from './linked-contact.js';
import { lockCaution } from '../bars/link-checks.js';

type Pupil = Pick<Student, 'id' | 'name'>;

/**
 * Decides the request of a parent whose address is confirmed. It becomes active if it came with an
 * invitation, or if the address is proven and exactly one pupil of that name has a guardian with
 * that address. Otherwise, and always for a pupil with a bar or a custody note, the office is asked,
 * unless `isAsked` says that it has been.
 */
export async function settleLink(tx: Tx, claim: Claim, isAsked = false): Promise<void> {
  const { parent } = claim;
  const pupil = (await pupilByInvitation(tx, claim)) ?? (await pupilByAddress(tx, claim));
  if (pupil && (await isLinked(tx, parent.id, pupil.id))) {
    throw new Problem('duplicate', t('You are already linked to {{name}}', { name: pupil.name }));
  }
  if (pupil && !(await lockCaution(tx, parent, pupil.id))) await activateLink(tx, claim, pupil);
  else if (!isAsked) await tellOfLink(tx, claim, 'link-requested', 'office');
}

/** For when a roster or an account has changed: links the waiting parents whom the roster now lists. */
export async function linkWaitingParents(
  tx: Tx,
  whose: { schoolId: string } | { accountId: string },
): Promise<void> {
  const { em } = tx;
  await em.flush();
  const waiting = await tx.query(
    `select l.id, l.account_id from guardian_link l join account a on a.id = l.account_id
     where l.status = 'pending' and (l.school_id = $1 or l.account_id = $2)
       and a.email_confirmed_at is not null and a.suspended_at is null
       and (l.school_id, a.email) in (
         select school_id, email from contact
         where school_id = any(array(select $1 union select school_id from guardian_link where account_id = $2)))
     order by l.account_id, l.created_at`,
    ['schoolId' in whose ? whose.schoolId : null, 'accountId' in whose ? whose.accountId : null],
  );
  const lockMode = LockMode.PESSIMISTIC_WRITE;
  for (const { id, accountId } of waiting) {
    const parent = await em.findOne(Account, accountId, { lockMode });
    const link = await em.findOne(GuardianLink, { id, status: 'pending' }, { lockMode });
    const pupil = parent && link && (await pupilByAddress(tx, { link, parent }));
    if (!pupil) continue;
    if (await isLinked(tx, accountId, pupil.id)) {
      await em.nativeDelete(GuardianLink, id);
      continue;
    }
    if (await lockCaution(tx, parent, pupil.id)) continue;
    await activateLink(tx, { link, parent }, pupil);
    await tellOfLink(tx, { link, parent }, 'link-approved', 'parent', pupil.name);
  }
}

async function pupilByInvitation(tx: Tx, { link, parent }: Claim): Promise<Pupil | undefined> {
  const { em, now } = tx;
  const invitation =
    link.invitationId &&
    (await em.findOne(Invitation, { id: link.invitationId, expiresAt: { $gt: now } }));
  if (!invitation || !invitation.studentId || !(await spendInvitation(tx, invitation.id))) return;
  link.invitationId = null;
  // Whoever chose the password held a token that was mailed to this very address.
  if (invitation.email && invitation.email === parent.email) markProven(parent);
  return em.findOneOrFail(Student, invitation.studentId);
}

export async function pupilByAddress(tx: Tx, { link, parent }: Claim): Promise<Pupil | undefined> {
  const { em } = tx;
  const candidates = await candidatesFor(tx, link);
  const studentId = candidates.map(({ id }) => id);
  const ties = await em.find(StudentContact, { studentId, kind: 'guardian', removedAt: null });
  const contacts = await contactsIn(tx, ties);
  const theirs = new Set((await contactsThatAreTheirs(tx, parent, contacts)).map(({ id }) => id));
  const own = candidates.filter(({ id }) =>
    ties.some((tie) => tie.studentId === id && theirs.has(tie.contactId)),
  );
  const exact = own.filter(({ name }) => nameKey(name) === nameKey(link.typedName));
  const [pupil, another] = exact.length > 0 ? exact : own;
  return another ? undefined : pupil;
}
