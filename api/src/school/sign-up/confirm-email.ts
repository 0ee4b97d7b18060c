import type { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import { Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { confirmAddress, lockAccount, markProven } from '#core/accounts/identity/account';
import { type Proof, proves } from '../../accounts/recovery/proof.js';
import { spendToken } from '../../accounts/recovery/spend-token.js';
import { linkWaitingParents, settleLink } from '../families/settle-link.js';
import { welcomeSchool } from '../settings/welcome-school.js';

export async function confirmEmail(tx: Tx, token: string, proof: Proof): Promise<void> {
  const { accountId } = await spendToken(tx, 'confirm-email', token);
  const account = await lockAccount(tx, accountId);
  if (await proves(proof, account)) markProven(account);
  await markConfirmed(tx, account);
}

/** The first confirmation of the address is what lets a sign-up take effect. */
export async function markConfirmed(tx: Tx, account: Account): Promise<void> {
  const accountId = account.id;
  if (account.emailConfirmedAt) return linkWaitingParents(tx, { accountId });
  confirmAddress(tx, account);
  for (const { schoolId } of await tx.em.find(Staff, { accountId, role: 'head' }))
    await welcomeSchool(tx, account, schoolId);
  for (const link of await tx.em.find(GuardianLink, { accountId, status: 'pending' })) {
    await settleLink(tx, { link, parent: account });
  }
}
