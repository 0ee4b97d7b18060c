import { randomUUID } from 'node:crypto';
import type { ChildClaim } from '#contracts/accounts/accounts';
import type { Child } from '#contracts/school/families';
import { studentNotFound } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { claimFits, nameKey } from '#domain/names';
import { Contact, GuardianLink, Student } from '#platform/entities/roster';
import { School, SchoolClass } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import type { Sql, Tx } from '#platform/sql';
import { lockAccount } from '#core/accounts/identity/account';
import { fieldProblem, Problem } from '../../http/problem.js';
import { type SecondFact, slipVouches } from '../invitations/check-slip.js';
import { findInvitation, invitedPupil } from '../invitations/invitation.js';
import { findPublicSchool, readGateUse } from '../settings/school.queries.js';
import { findCandidates } from './candidates.js';
import { settleLink } from './settle-link.js';

export type CheckedClaim = Pick<GuardianLink, 'schoolId' | 'typedClassId' | 'typedName'> & {
  /** Left out for a printed slip that does not vouch for its bearer. */
  invitationId?: string;
};

/** Throws unless the class has such a child. An invitation names its own pupil, whatever was typed. */
export async function checkClaim(
  platform: Platform,
  claim: ChildClaim & SecondFact,
): Promise<CheckedClaim> {
  const { db } = platform;
  if (claim.invitationToken) {
    const invitation = await findInvitation(db, claim.invitationToken, 'invitationToken');
    const { id, schoolId, email } = invitation;
    const { childName, classId } = await invitedPupil(db, invitation, 'invitationToken');
    const request = { schoolId, typedClassId: classId, typedName: childName };
    return email || (await slipVouches(db, id, claim)) ? { ...request, invitationId: id } : request;
  }
  const { id: schoolId } = await findPublicSchool(platform, claim.schoolId);
  const classes = await db.em.find(SchoolClass, { schoolId, grade: claim.childClass });
  const claimed = classes.find(({ section }) => nameKey(section) === nameKey(claim.childSection));
  if (!claimed || (await findCandidates(db, claimed.id, claim.childName)).length === 0) {
    throw fieldProblem('student-not-found', 'childName', studentNotFound(claim.childName));
  }
  return { schoolId, typedClassId: claimed.id, typedName: claim.childName };
}

export async function addPendingLink(
  tx: Tx,
  accountId: string,
  claim: CheckedClaim & Partial<Pick<GuardianLink, 'studentId' | 'mobile'>>,
): Promise<GuardianLink> {
  const request = { ...claim, id: randomUUID(), accountId, createdAt: tx.now };
  const link = tx.em.create(GuardianLink, { ...request, status: 'pending' });
  await tx.em.flush();
  return link;
}

export async function addChild(
  tx: Tx,
  accountId: string,
  claim: CheckedClaim,
  isInvited: boolean,
): Promise<Child> {
  const { em } = tx;
  const parent = await lockAccount(tx, accountId);
  const { typedClassId } = claim;
  const waiting = await em.find(GuardianLink, { accountId, typedClassId, status: 'pending' });
  const earlier = waiting.find(
    ({ typedName }) => typedName && claimFits(typedName, claim.typedName),
  );
  if (earlier && !isInvited)
    throw new Problem('duplicate', t('The school already has this request'));
  // An invitation takes the place of the request that was waiting.
  if (earlier) await em.nativeDelete(GuardianLink, earlier.id);

  const link = await addPendingLink(tx, accountId, claim);
  await settleLink(tx, { link, parent }, Boolean(earlier));
  if (link.status === 'active') {
    const { studentId } = link;
    await em.nativeDelete(GuardianLink, { accountId, studentId, status: 'pending' });
  }
  return childOf(tx, link);
}

export async function childOf(tx: Tx, link: GuardianLink): Promise<Child> {
  const { em } = tx;
  const studentId = link.status === 'active' && link.studentId;
  const student = studentId ? await em.findOneOrFail(Student, studentId) : null;
  const school = await em.findOneOrFail(School, link.schoolId);
  return {
    id: student?.id ?? null,
    name: student?.name ?? (link.typedName || t('Your child')),
    link: student ? 'active' : 'pending',
    schoolName: school.name,
    schoolPhone: school.phone,
    usesGate: (await readGateUse(tx, school.id)).usesGate,
  };
}

/** Whether the address is on the school's roster, or the claim comes with an invitation. */
export async function isKnownFamily(
  sql: Sql,
  { schoolId, email, invitationToken }: ChildClaim & { email: string },
): Promise<boolean> {
  return Boolean(invitationToken) || (await sql.em.count(Contact, { schoolId, email })) > 0;
}
