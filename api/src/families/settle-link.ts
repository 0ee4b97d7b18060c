import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import type { Tx } from '#platform/sql';
import { staffFor } from '#core/messages/recipients';
import { Problem } from '../http/problem.js';
import { activateLink, isLinked } from './activate-link.js';
import { findCandidates } from './candidates.js';
import { type Claim, tellOfLink } from './link-notices.js';

interface Pupil {
  id: string;
  name: string;
}

/**
 * For a parent whose address is confirmed. The link is active if it came with an invitation, or the
 * address is a guardian's of exactly one pupil whom the name fits. Otherwise the office is asked.
 */
export async function settleLink(tx: Tx, claim: Claim): Promise<void> {
  const { link, parent } = claim;
  const pupil = (await spendInvitation(tx, claim)) ?? (await pupilByAddress(tx, claim));
  if (!pupil) {
    const office = await staffFor(tx, ['office'], {
      schoolId: link.schoolId,
      classId: link.typedClassId,
      date: null,
    });
    return tellOfLink(tx, claim, 'link-requested', office);
  }
  if (await isLinked(tx, parent.id, pupil.id)) {
    throw new Problem('duplicate', t('You are already linked to {{name}}', { name: pupil.name }));
  }
  await activateLink(tx, claim, pupil);
}

async function spendInvitation(tx: Tx, { link }: Claim): Promise<Pupil | undefined> {
  const [pupil] = await tx.query<Pupil>(
    `delete from invitation using student
     where invitation.id = $1 and expires_at > $2 and student.id = student_id
     returning student.id, student.name`,
    [link.invitationId, tx.now],
  );
  return pupil;
}

async function pupilByAddress(tx: Tx, { link, parent }: Claim): Promise<Pupil | undefined> {
  const own = (await findCandidates(tx, link.typedClassId, link.typedName)).filter(
    ({ guardians }) => guardians.some(({ email }) => email === parent.email),
  );
  const exact = own.filter(({ name }) => nameKey(name) === nameKey(link.typedName));
  const [pupil, another] = exact.length > 0 ? exact : own;
  return another ? undefined : pupil;
}
