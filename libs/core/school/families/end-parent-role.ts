import { GuardianLink } from '#platform/entities/roster';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import { forgetConsent, withdrawConsent } from '../../accounts/consent/consent.js';
import { ceaseToBeParent, lockAccount } from '../../accounts/identity/account.js';
import { dropNotifications } from '../../messages/delivery/notifications.js';

/** Removes what deleting a parent's account would, from one that stays for its roles at schools. */
export async function endParentRole(tx: Tx, accountId: string): Promise<void> {
  ceaseToBeParent(await lockAccount(tx, accountId));
  await withdrawConsent(tx, accountId);
  await forgetConsent(tx, accountId);
  await dropNotifications(tx, accountId, 'parent');
  await tx.em.nativeDelete(GuardianLink, { accountId });
  await writeJournal(tx, 'parent_role', [accountId], null);
}
