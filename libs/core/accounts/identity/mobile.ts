import type { Account } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { createAccount, lockAccount } from './account.js';

/** For someone who has given the code that was sent to the number. */
export async function createMobileAccount(
  tx: Tx,
  mobile: string,
  person: Pick<Account, 'userType' | 'language'>,
): Promise<Account> {
  const verified = { name: mobile, phone: mobile, mobile, emailConfirmedAt: tx.now };
  return lockAccount(tx, await createAccount(tx, { ...person, ...verified }));
}

/** The caller deals with the links that rest on the old number. */
export async function storeMobile(tx: Tx, account: Account, mobile: string | null): Promise<void> {
  const name = account.name === account.mobile && mobile ? mobile : account.name;
  Object.assign(account, { name, phone: mobile, mobile, codeNeedsPassword: false });
  await tx.em.flush();
}

/** The present password has been given together with a code to the mobile. */
export function trustMobile(account: Account): void {
  account.codeNeedsPassword = false;
}

/** A browser that was signed out from elsewhere may be a thief's, and must not get back in by a code alone. */
export async function forgetDevices(sql: Sql, accountId: string): Promise<void> {
  await sql.query('update account set device_round = device_round + 1 where id = $1', [accountId]);
}
