import { LockMode } from '@mikro-orm/postgresql';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { GuardianLink, StudentContact } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { shutOut } from '#core/school/invitations/void-invitations';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { candidatesFor } from './candidates.js';
import { activateLink, type Claim, closeLink, isLinked, tellOfLink } from './link-status.js';
import { lockCaution } from '../bars/link-checks.js';

type Decider = Pick<StaffCaller, 'accountId' | 'schoolId'>;

export async function approveLink(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  studentId?: string,
): Promise<void> {
  const claim = await lockClaim(tx, caller, id);
  const { link, parent } = claim;
  if (link.status !== 'pending')
    throw new Problem('already-decided', t('This request has already been decided'));

  const candidates = await candidatesFor(tx, link);
  const [pupil, another] = candidates.filter((each) => !studentId || each.id === studentId);
  if (!pupil)
    throw fieldProblem('student-not-found', 'studentId', t('No such pupil fits this request'));
  if (another) {
    throw fieldProblem(
      'invalid-input',
      'studentId',
      t('The name fits several pupils. Please choose one.'),
    );
  }
  refuseBarredStaff(caller, [pupil.id]);
  if (await isLinked(tx, parent.id, pupil.id)) {
    throw new Problem(
      'duplicate',
      t('{{name}} is already linked to {{pupil}}', { name: parent.name, pupil: pupil.name }),
    );
  }
  if ((await lockCaution(tx, parent, pupil.id)) === 'barred') {
    throw new Problem(
      'barred',
      t('This account has the name, number or email of an adult who is barred from {{pupil}}', {
        pupil: pupil.name,
      }),
    );
  }
  link.decidedBy = caller.accountId;
  await activateLink(tx, claim, pupil);
  await tellOfLink(tx, claim, 'link-approved', 'parent', pupil.name);
}

/** Ending a link also removes its contact, who would otherwise go on getting the pupil's alerts. */
export async function removeLink(tx: Tx, caller: Decider, id: string): Promise<void> {
  const claim = await lockClaim(tx, caller, id);
  const { link, parent } = claim;
  if (link.status === 'declined' || link.status === 'ended') return;

  const { studentId, contactId } = link;
  if (studentId && contactId) {
    await tx.em.nativeUpdate(StudentContact, { studentId, contactId }, { removedAt: tx.now });
    await shutOut(tx, studentId, parent.email);
    announce(tx, link.schoolId, { stale: [{ key: 'roster', studentId }] });
  }
  await closeLink(tx, claim, caller.accountId);
}

async function lockClaim({ em }: Tx, { schoolId }: Decider, id: string): Promise<Claim> {
  const lockMode = LockMode.PESSIMISTIC_WRITE;
  const found = await em.findOne(GuardianLink, { id, schoolId });
  // Lock the account first, as a change of email does, so that it cannot miss a link being made.
  const parent = found && (await em.findOne(Account, found.accountId, { lockMode }));
  const link = await em.findOne(GuardianLink, { id, schoolId }, { lockMode, refresh: true });
  // A request does not exist for the school until its address is confirmed.
  if (!link || !parent?.emailConfirmedAt) throw notFound('Request');
  return { link, parent };
}
