import { LockMode } from '@mikro-orm/postgresql';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { removeAccount } from '#core/accounts/identity/remove-account';
import { endSignIns, endSignInsByCode } from '#core/accounts/sign-in/end-sign-ins';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { changeMobile } from '#core/school/account-changes/change-mobile';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { Problem } from '../../http/problem.js';

export function lockHolder({ em }: Tx, mobile: string): Promise<Account | null> {
  return em.findOne(Account, { mobile }, { lockMode: LockMode.PESSIMISTIC_WRITE, refresh: true });
}

/**
 * Sets or removes a locked account's mobile, ends the sign-ins that an earlier number opened but for
 * `keptSessionId`, and tells the account's email.
 */
export async function replaceMobile(
  tx: Tx,
  account: Account,
  mobile: string | null,
  keptSessionId?: string,
): Promise<void> {
  await changeMobile(tx, account, mobile);
  await endSignInsByCode(tx, account.id, keptSessionId);
  const content = { type: 'mobile-changed', mobile } as const;
  if (account.email) await queueMail(tx, [{ address: account.email, content }]);
}

/**
 * Somebody with the number's code says that it is no longer this account's. A parent's account with
 * no other way in is deleted. A former member of staff's stays, since history names them by it.
 */
export async function releaseMobile(tx: Tx, holder: Account): Promise<void> {
  const { id: accountId, email, suspendedAt } = holder;
  if (suspendedAt || (!email && (await tx.em.count(Staff, { accountId })) > 0)) {
    throw new Problem(
      'phone-taken',
      t('This number cannot be taken off the account that has it. Please ask the school office.'),
    );
  }
  await refuseDemoAccount(tx, accountId);
  await replaceMobile(tx, holder, null);
  if (email) return;
  await (holder.lastSchoolId ? endSignIns(tx, [accountId]) : removeAccount(tx, accountId));
}
