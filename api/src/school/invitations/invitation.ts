import type { InvitationView } from '#contracts/school/staff';
import { MESSAGES } from '#contracts/specified-texts';
import { Invitation, MailToken } from '#platform/entities/accounts';
import { School } from '#platform/entities/schools';
import type { Row, Sql, Tx } from '#platform/sql';
import { TOKEN_LIFE_MS } from '#core/messages/tokens/mint-token';
import { hashOfTyped, spendInvitationTokens } from '#core/messages/tokens/spend-token';
import { currentEnrolment } from '#core/school/roster/enrolment-sql';
import { fieldProblem, type Problem } from '../../http/problem.js';
import { invitedAccount } from './invited-account.js';

export function invalidInvitation(field = 'token'): Problem {
  return fieldProblem('invalid-token', field, MESSAGES.invitationInvalid);
}

/** Gives the time at which they expire. */
export async function addInvitations(
  { em, now }: Tx,
  schoolId: string,
  invitations: (Partial<Invitation> & { id: string })[],
): Promise<Date> {
  const expiresAt = new Date(now.getTime() + TOKEN_LIFE_MS.invitation);
  const terms = { schoolId, classIds: [], busIds: [], createdAt: now, expiresAt };
  await em.insertMany(
    Invitation,
    invitations.map((each) => ({ ...terms, ...each })),
  );
  return expiresAt;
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

/** False if somebody else was first. */
export async function spendInvitation(tx: Tx, id: string): Promise<boolean> {
  await spendInvitationTokens(tx, id);
  return (await tx.em.nativeDelete(Invitation, id)) > 0;
}

/** The pupil of a guardian's invitation, in their class of today or else their latest. */
export async function invitedPupil(
  sql: Sql,
  { studentId }: Invitation,
  field?: string,
): Promise<Row<typeof INVITED_PUPIL>> {
  const [pupil] = await sql.query(INVITED_PUPIL, [studentId, sql.now]);
  if (!pupil) throw invalidInvitation(field);
  return pupil;
}

const INVITED_PUPIL =
  `select student.name as child_name, grade as child_class, section as child_section, class_id
   from student join school on school.id = student.school_id
   join ${currentEnrolment('($2::timestamptz at time zone time_zone)::date')} e on true
   join class on class.id = class_id where student.id = $1` as const;

export async function describeInvitation(sql: Sql, token: string): Promise<InvitationView> {
  const invitation = await findInvitation(sql, token);
  const { schoolId, role, name, email = null } = invitation;
  const { name: schoolName, state, city } = await sql.em.findOneOrFail(School, schoolId);
  if (role && name && email) {
    const hasAccount = (await invitedAccount(sql, schoolId, email))?.hasRoles ?? false;
    return { kind: 'staff', schoolName, name, email, role, hasAccount };
  }
  const { classId, ...child } = await invitedPupil(sql, invitation);
  return { kind: 'guardian', schoolId, schoolName, state, city, email, ...child };
}
