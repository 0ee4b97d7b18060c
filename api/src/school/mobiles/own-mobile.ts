import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import type { Account } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { becomeParent, lockAccount } from '#core/accounts/identity/account';
import { refuseDemoAccount, requireFreshCode } from '../../accounts/own-account/own-account.js';
import { isHeld } from '../../accounts/sign-in/codes.js';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { refuseUnprovenHead } from '../sign-up/unproven-head.js';
import { lockHolder, releaseMobile, replaceMobile, takeMobile } from './release-mobile.js';

/** Anyone can make an account, so a code to a number that nobody holds needs a school behind it. */
export async function refuseStranger(
  sql: Sql,
  { accountId }: Caller,
  phone: string,
): Promise<void> {
  const schools = await sql.query(
    `select from school where approved_at is not null and id in (
       select school_id from staff where account_id = $1
       union select school_id from guardian_link where account_id = $1 and status = 'active')`,
    [accountId],
  );
  if (schools.length > 0 || (await isHeld(sql, phone))) return;
  throw new Problem('not-approved', t('You can verify a mobile once a school has let you in'));
}

/** The caller has checked the number's code. Another account that has the number loses it. */
export async function verifyMobile(
  tx: Tx,
  { accountId, sessionId }: Pick<Caller, 'accountId'> & Partial<Caller>,
  mobile: string,
  confirmed: boolean,
): Promise<void> {
  const account = await lockAccount(tx, accountId);
  if (account.mobile === mobile) return;
  await refuseDemoAccount(tx, accountId);
  await refuseBarredNumber(tx, accountId, mobile);
  const holder = await lockHolder(tx, mobile);
  if (holder && !confirmed) {
    throw new Problem(
      'unconfirmed',
      t(
        'Another account signs in with this number. If you go on, it loses the number and the children that it linked by it.',
      ),
    );
  }
  if (holder) await takeMobile(tx, holder);
  await replaceMobile(tx, account, mobile, sessionId);
}

/** A barred adult who shares the number could otherwise sign in to the other parent's account. */
async function refuseBarredNumber(sql: Sql, accountId: string, mobile: string): Promise<void> {
  const bars = await sql.query(
    `select from bar join guardian_link l using (student_id)
     where l.account_id = $1 and l.status = 'active' and $2 = any(addresses)`,
    [accountId, mobile],
  );
  if (bars.length === 0) return;
  throw fieldProblem(
    'phone-taken',
    'phone',
    t('This number cannot be used to sign in to this account. Please ask the school office.'),
  );
}

export async function removeMobile(tx: Tx, { accountId, sessionId }: Caller): Promise<void> {
  const account = await lockAccount(tx, accountId);
  if (!account.mobile) return;
  if (!account.email)
    throw new Problem('in-use', t('Add an email first, or you could not sign in again'));
  await replaceMobile(tx, account, null, sessionId);
}

/** The caller's sign-in proves the number, and the password has proved the other account. */
export async function mergeInto(tx: Tx, caller: Caller, other: Account): Promise<void> {
  const own = await lockAccount(tx, caller.accountId);
  const { email, mobile } = own;
  if (email || !mobile) throw new Problem('in-use', t('This account has an email of its own'));
  if (!other.emailConfirmedAt) throw new Problem('email-not-confirmed', MESSAGES.emailNotConfirmed);
  if (other.suspendedAt) throw new Problem('suspended', MESSAGES.suspended);
  if (other.userType === 'admin')
    throw new Problem('forbidden', t('Your account is not allowed to do this'));
  if (other.mobile)
    throw new Problem(
      'phone-taken',
      t('That account has another mobile. Sign in to it, and change its mobile there.'),
    );
  await refuseUnprovenHead(tx, other.id);
  // It deletes the account and moves its way in, which a borrowed phone must not be enough for.
  if (caller.links.some(({ studentId }) => studentId)) await requireFreshCode(tx, caller);
  await releaseMobile(tx, own);
  await verifyMobile(tx, { accountId: other.id }, mobile, true);
  becomeParent(await lockAccount(tx, other.id));
}
