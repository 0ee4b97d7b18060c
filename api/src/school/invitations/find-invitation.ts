import { MESSAGES } from '#contracts/specified-texts';
import type { InvitationView } from '#contracts/school/staff';
import { Invitation, MailToken } from '#platform/entities/accounts';
import { Enrolment, Student } from '#platform/entities/roster';
import { School, SchoolClass } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { enrolmentOn } from '../access/find-pupil.js';
import { hashOfTyped } from '../../accounts/recovery/spend-token.js';
import { fieldProblem, type Problem } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';

export function invalidInvitation(field = 'token'): Problem {
  return fieldProblem('invalid-token', field, MESSAGES.invitationInvalid);
}

export async function findInvitation(
  { em, now }: Sql,
  token: string,
  field?: string,
): Promise<Invitation> {
  const stored = await em.findOne(MailToken, { hash: hashOfTyped(token), purpose: 'invitation' });
  const invitation =
    stored?.invitationId &&
    (await em.findOne(Invitation, { id: stored.invitationId, expiresAt: { $gt: now } }));
  if (!invitation) throw invalidInvitation(field);
  return invitation;
}

/** False if somebody else was first. Its tokens stay, spent, so that their links can say so. */
export async function spendInvitation({ em, now }: Tx, id: string): Promise<boolean> {
  await em.nativeUpdate(MailToken, { invitationId: id }, { invitationId: null, spentAt: now });
  return (await em.nativeDelete(Invitation, id)) > 0;
}

/** The pupil of a guardian's invitation, and their class of today, else their latest. */
export async function invitedPupil(
  sql: Sql,
  studentId: string,
): Promise<{ name: string; schoolClass: SchoolClass }> {
  const { em } = sql;
  const { name, schoolId } = await em.findOneOrFail(Student, studentId);
  const { today } = await readSchoolDay(sql, schoolId);
  const enrolments = await em.find(Enrolment, { studentId }, { orderBy: { firstDay: 'desc' } });
  const { classId } = enrolmentOn(enrolments, today) ?? enrolments[0] ?? {};
  if (!classId) throw invalidInvitation();
  return { name, schoolClass: await em.findOneOrFail(SchoolClass, classId) };
}

export async function describeInvitation(sql: Sql, token: string): Promise<InvitationView> {
  const { schoolId, studentId, role, name, email = null } = await findInvitation(sql, token);
  const { name: schoolName, state, city } = await sql.em.findOneOrFail(School, schoolId);
  if (role && name && email) return { kind: 'staff', schoolName, name, email, role };
  if (!studentId) throw invalidInvitation();
  const { name: childName, schoolClass } = await invitedPupil(sql, studentId);
  return {
    kind: 'guardian',
    ...{ schoolId, schoolName, state, city, childName, email },
    childClass: schoolClass.grade,
    childSection: schoolClass.section,
  };
}
