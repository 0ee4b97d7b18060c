import { LockMode } from '@mikro-orm/postgresql';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { GuardianLink, Student } from '#platform/entities/roster';
import { Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { removeAccount } from '#core/accounts/identity/remove-account';
import { endSignIns, endSignInsByCode } from '#core/accounts/sign-in/end-sign-ins';
import { dropNotifications } from '#core/messages/delivery/notifications';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { changeMobile } from '#core/school/account-changes/change-mobile';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { Problem } from '../../http/problem.js';
import { tellOfLink } from '../families/link-status.js';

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
 * Somebody with the number's code says that it is no longer this account's. Each child's office is
 * told, since its roster may go on sending the child's alerts there.
 */
export async function takeMobile(tx: Tx, parent: Account): Promise<void> {
  for (const link of await tx.em.find(GuardianLink, { accountId: parent.id, status: 'active' })) {
    const { name } = await tx.em.findOneOrFail(Student, { id: link.studentId ?? '' });
    await tellOfLink(tx, { link, parent }, 'link-mobile-taken', 'office', name);
  }
  await releaseMobile(tx, parent);
}

/** An account with no other way in is deleted, or only closed if a school's records name its owner by it. */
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
  const written = await tx.query(
    `select from leave_note where written_by = $1
     union all select from collector where proposed_by = $1 limit 1`,
    [accountId],
  );
  if (!holder.lastSchoolId && written.length === 0) return removeAccount(tx, accountId);
  await endSignIns(tx, [accountId]);
  await dropNotifications(tx, accountId);
}
