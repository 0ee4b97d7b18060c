import type { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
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
  Object.assign(account, { name, phone: mobile, mobile });
  await tx.em.flush();
}
