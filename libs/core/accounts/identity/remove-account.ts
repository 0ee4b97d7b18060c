import { Account } from '#platform/entities/accounts';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import { dropAccountMail } from '../../messages/delivery/amend-deliveries.js';
import { withdrawConsent } from '../consent/consent.js';
import { lockAccount } from './account.js';

/** Contacts and marks are the school's records and stay, so a missing child still reaches the family. */
export async function removeAccount(tx: Tx, accountId: string): Promise<void> {
  const { email, mobile } = await lockAccount(tx, accountId);
  for (const address of [email, mobile]) if (address) await dropAccountMail(tx, address);
  await withdrawConsent(tx, accountId);
  await deleteAccounts(tx, [accountId]);
}

/** The journal notes each one, so that a restore does not bring it back. */
export async function deleteAccounts(tx: Tx, ids: string[]): Promise<void> {
  await tx.em.nativeDelete(Account, { id: ids });
  for (const id of ids) await writeJournal(tx, 'account', [id], null);
}

/** False if its address has been confirmed meanwhile. */
export async function deleteUnconfirmed({ em }: Tx, id: string): Promise<boolean> {
  return (await em.nativeDelete(Account, { id, emailConfirmedAt: null })) > 0;
}
