import type { CodeLogin } from '#contracts/accounts/mobiles';
import { t } from '#domain/language';
import { type Account, Invitation } from '#platform/entities/accounts';
import { School, Staff } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { changeProfile } from '#core/accounts/identity/account';
import { hashFirstPassword, setPassword } from '../../accounts/identity/passwords.js';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { requireEveryRole } from '../../accounts/roles/may-act-as.js';
import { Problem } from '../../http/problem.js';
import { proveAddressFirst } from '../sign-up/unproven-head.js';
import { spendInvitation } from './invitation.js';
import { takeUpInvitation } from './take-up-invitation.js';

/** Those of a school that has been delisted since do not count. */
export async function invitationsTo(sql: Sql, phone: string): Promise<Invitation[]> {
  const open = await sql.query(
    `select i.id from invitation i join school on school.id = school_id
     where i.phone = $1 and expires_at > $2 and approved_at is not null`,
    [phone, sql.now],
  );
  return sql.em.find(
    Invitation,
    { id: open.map(({ id }) => id) },
    { orderBy: { createdAt: 'asc' } },
  );
}

/**
 * Signing in on the School tab accepts the invitations to that number. Gives the latest one's school,
 * and what the person has proved by now, or null if there was none.
 */
export async function acceptByMobile(
  tx: Tx,
  account: Account,
  given: string[],
  { phone, newPassword, join }: CodeLogin,
): Promise<{ schoolId: string; provedBy: string[] } | null> {
  const accountId = account.id;
  const invitations = await agreedInvitations(tx, accountId, phone, join);
  if (invitations.length === 0) return null;
  await refuseDemoAccount(tx, accountId);
  // The role was offered to the number, and a reset would give it to whoever reads that address.
  if (account.unproven) throw proveAddressFirst();
  // The number may have been recycled, and its new owner must not move into the old one's account.
  await requireEveryRole(tx, { accountId, provedBy: given });
  const needsPassword = !account.passwordHash && invitations.some(({ role }) => role === 'office');
  if (needsPassword) await choosePassword(tx, account, newPassword);

  let joined: string | undefined;
  for (const { id, schoolId, role, name, classIds, busIds } of invitations) {
    if (!role || !(await spendInvitation(tx, id))) continue;
    // One school's head does not rename someone whom another's records name.
    if (name && account.name === phone) changeProfile(account, { name });
    await takeUpInvitation(tx, { accountId, schoolId, role }, { classIds, busIds });
    joined = schoolId;
  }
  return joined
    ? { schoolId: joined, provedBy: needsPassword ? [...given, 'password'] : given }
    : null;
}

/**
 * Any school can invite any number. Someone who is on a staff already signs in to work there, and so
 * is asked: joining shows the new school their name and email, and only its head can undo it.
 */
async function agreedInvitations(
  tx: Tx,
  accountId: string,
  phone: string,
  join?: boolean,
): Promise<Invitation[]> {
  const { em } = tx;
  const own = (await em.find(Staff, { accountId })).map(({ schoolId }) => schoolId);
  const all = await invitationsTo(tx, phone);
  const offered = all.filter(({ schoolId }) => !own.includes(schoolId));
  if (join === undefined && own.length > 0 && offered.length > 0) {
    const inviting = await em.find(School, { id: offered.map(({ schoolId }) => schoolId) });
    const schools = inviting.map(({ name }) => name).join(', ');
    throw new Problem(
      'unconfirmed',
      t('You are invited to join the staff of {{schools}}', { schools }),
    );
  }
  const agreed = join === false ? [] : offered;
  for (const { id, schoolId } of all.filter((each) => !agreed.includes(each))) {
    await spendInvitation(tx, id);
    announce(tx, schoolId, { stale: [{ key: 'school' }] });
  }
  return agreed;
}

async function choosePassword(tx: Tx, account: Account, newPassword?: string): Promise<void> {
  if (!newPassword) {
    throw new Problem(
      'new-password-needed',
      t('The office needs a password as well as a code. Please choose one.'),
    );
  }
  await setPassword(tx, account.id, await hashFirstPassword(newPassword, 'newPassword'));
  await tx.em.refresh(account);
}
