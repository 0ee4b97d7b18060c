import type { User } from '#contracts/accounts/accounts';
import type { Membership } from '#contracts/accounts/memberships';
import type { Parsed } from '#contracts/routes';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Session } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { rememberSchool } from '#core/accounts/identity/account';
import type { Caller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import type { Acting } from '../access/access-tokens.js';
import { callerOf } from '../access/read-caller.js';
import { chooseRole, firstOpen, matching } from '../roles/choose-role.js';
import { rolesOf } from '../roles/memberships.js';

export const notSignedIn = (): Problem => new Problem('not-signed-in', MESSAGES.signInRequired);

export async function switchRole(
  tx: Tx,
  caller: Caller,
  wanted: Parsed<'POST /auth/switch', 'body'>,
): Promise<Acting> {
  const { sessionId, accountId } = caller;
  const session = await tx.em.findOne(Session, sessionId);
  if (!session) throw notSignedIn();
  const roles = await rolesOf(tx, accountId);
  if (matching(roles, wanted).length === 0)
    throw new Problem('forbidden', t('Your account does not have that role'));
  const { schoolId } = await chooseRole(tx, session, roles, wanted);
  if (wanted.remember) {
    if (schoolId) await rememberSchool(tx, accountId, schoolId);
    session.actingSchoolId = schoolId;
  }
  return { sessionId, schoolId };
}

/**
 * The role for a refreshed token. It is never another than the one meant unless the caller says so:
 * a program that sends one school's roster must not find itself in the account's next school.
 */
export async function resumeRole(
  sql: Sql,
  sessionId: string,
  { userType, schoolId, orAnother }: Parsed<'POST /auth/refresh', 'query'>,
): Promise<Acting> {
  const session = await sql.em.findOneOrFail(Session, sessionId);
  const roles = await rolesOf(sql, session.accountId);
  const isLatest = (role: Membership): boolean =>
    role.schoolId === (session.actingSchoolId ?? null);
  const named = userType ?? (schoolId ? 'school' : undefined);
  const meant = named ? matching(roles, { userType: named, schoolId }) : roles.filter(isLatest);
  const others = orAnother === 'true' ? [...roles.filter(isLatest), ...roles] : [];
  const role = await firstOpen(sql, session, [...meant, ...others]);
  if (!role || role instanceof Problem) throw notSignedIn();
  return { sessionId, schoolId: role.schoolId };
}

export async function readUser(sql: Sql, acting: Acting, demoMode: boolean): Promise<User> {
  const values = [acting.sessionId, sql.now, demoMode, acting.schoolId] as const;
  const [caller] = await sql.query(callerOf('$1::uuid', '$4::uuid'), values);
  if (!caller) throw notSignedIn();
  const { accountId: id, name, email, mobile, userType, role, language } = caller;
  const schoolId = caller.schoolId ?? caller.links[0]?.schoolId ?? null;
  return {
    id,
    name,
    email,
    mobile,
    userType,
    schoolId,
    role,
    language,
    roles: await rolesOf(sql, id),
  };
}
