import { randomUUID } from 'node:crypto';
import type { ChildClaim } from '#contracts/accounts/accounts';
import { studentNotFound } from '#contracts/specified-texts';
import { nameKey } from '#domain/names';
import { Contact, GuardianLink } from '#platform/entities/roster';
import { SchoolClass } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import type { Sql, Tx } from '#platform/sql';
import { fieldProblem } from '../../http/problem.js';
import { findPublicSchool } from '../settings/public-schools.queries.js';
import { findInvitation, invalidInvitation, invitedPupil } from '../invitations/find-invitation.js';
import { findCandidates } from './candidates.js';
import { type SecondFact, slipVouches } from '../invitations/check-slip.js';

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
    const { id, schoolId, studentId, email } = await findInvitation(
      db,
      claim.invitationToken,
      'invitationToken',
    );
    if (!studentId) throw invalidInvitation('invitationToken');
    const { name, schoolClass } = await invitedPupil(db, studentId);
    const request = { schoolId, typedClassId: schoolClass.id, typedName: name };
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
  claim: CheckedClaim,
): Promise<GuardianLink> {
  const link = tx.em.create(GuardianLink, {
    id: randomUUID(),
    accountId,
    status: 'pending',
    createdAt: tx.now,
    ...claim,
  });
  await tx.em.flush();
  return link;
}

/** On the school's roster, or bearing an invitation, which `checkClaim` checks without naming anyone. */
export async function isKnownFamily(
  sql: Sql,
  { schoolId, email, invitationToken }: ChildClaim & { email: string },
): Promise<boolean> {
  return Boolean(invitationToken) || (await sql.em.count(Contact, { schoolId, email })) > 0;
}
