import { randomUUID } from 'node:crypto';
import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { StaffInvitationView } from '#contracts/school/staff';
import { MESSAGES } from '#contracts/specified-texts';
import { Account, Invitation } from '#platform/entities/accounts';
import { School, SchoolClass, Staff } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import { hashPassword } from '#platform/secrets';
import type { Sql, Tx } from '#platform/sql';
import { changeProfile, createAccount } from '#core/accounts/identity/account';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { dropSignUp } from '#core/school/sign-up/drop-sign-up';
import { joinStaff } from '#core/school/staff/join-staff';
import { refuseCommonPassword, setPassword } from '../../accounts/identity/passwords.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { fieldProblem, notFound } from '../../http/problem.js';
import { requireOwnClasses } from '../access/find-class.js';
import { takeOver } from '../account-changes/take-over.js';
import {
  addInvitations,
  findInvitation,
  invalidInvitation,
  spendInvitation,
} from './invitation.js';
import { refuseClassesOfGuard } from '../staff/manage-staff.js';

const TO_STAFF = { role: { $ne: null } };

export async function inviteStaff(
  tx: Tx,
  schoolId: string,
  invited: Parsed<'POST /staff-invitations', 'body'>,
): Promise<{ id: string }> {
  const { em } = tx;
  const { email, role, classIds } = invited;
  refuseClassesOfGuard(role, classIds);
  await requireOwnClasses(tx, schoolId, classIds, 'classIds');
  await formerStaffAt(tx, email);
  await em.nativeDelete(Invitation, { schoolId, email, ...TO_STAFF });
  const id = randomUUID();
  await addInvitations(tx, schoolId, [{ id, ...invited }]);
  const { name: school } = await em.findOneOrFail(School, schoolId);
  await queueMail(tx, [
    { address: email, content: { type: 'staff-invitation', school, role, invitationId: id } },
  ]);
  return { id };
}

export async function listInvitations(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<StaffInvitationView>> {
  const page = await readPage(
    sql,
    query,
    `select id, name as "name!", email as "email!", role, class_ids, created_at as sent_at, expires_at <= $2 as expired,
       jsonb_build_array(${latestFirst('created_at')}, id) as sort_key
     from invitation
     where school_id = $1 and role is not null`,
    [schoolId, sql.now],
  );
  return mapPage(page, (row) => ({ ...row, sentAt: row.sentAt.toISOString() }));
}

export async function withdrawInvitation(sql: Sql, schoolId: string, id: string): Promise<void> {
  if ((await sql.em.nativeDelete(Invitation, { id, schoolId, ...TO_STAFF })) === 0)
    throw notFound('Invitation');
}

/** The link came by mail, so the address needs no other confirmation. Gives that address. */
export async function acceptInvitation(
  tx: Tx,
  { token, name, password }: Parsed<'POST /auth/accept-invitation', 'body'>,
): Promise<string> {
  const { em, now } = tx;
  refuseCommonPassword(password);
  const { id, schoolId, role, email, classIds } = await findInvitation(tx, token);
  if (!role || !email || !(await spendInvitation(tx, id))) throw invalidInvitation();

  const passwordHash = await hashPassword(password);
  const signUp = await em.findOne(Account, { email, emailConfirmedAt: null, suspendedAt: null });
  if (signUp) await dropSignUp(tx, signUp.id);
  const former = await formerStaffAt(tx, email);
  if (former) {
    // Whoever held the account before may have been a stranger to this address.
    if (former.unproven) await takeOver(tx, former);
    changeProfile(former, { name });
    await em.flush();
    await setPassword(tx, former.id, passwordHash);
  }
  const person = { userType: 'school', email, name, passwordHash, emailConfirmedAt: now } as const;
  const accountId = former?.id ?? (await createAccount(tx, person));
  const remaining = (await em.find(SchoolClass, { id: classIds, schoolId })).map((each) => each.id);
  await joinStaff(tx, { accountId, schoolId, role }, remaining);
  announce(tx, schoolId, { stale: [{ key: 'school' }] });
  return email;
}

/**
 * Someone who left a school keeps an account that can join another. Any other account is in the way,
 * but for a sign-up that was never confirmed, which anyone may have made.
 */
async function formerStaffAt({ em }: Tx, email: string): Promise<Account | null> {
  const account = await em.findOne(Account, {
    email,
    $or: [{ emailConfirmedAt: { $ne: null } }, { suspendedAt: { $ne: null } }],
  });
  if (!account || (account.userType === 'school' && (await em.count(Staff, account.id)) === 0))
    return account;
  throw fieldProblem('email-taken', 'email', MESSAGES.emailTaken);
}
