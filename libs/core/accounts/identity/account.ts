import { randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { AlertChoices } from '#domain/messages/channels';
import { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { dropNotifications } from '../../messages/delivery/notifications.js';
import { forgetConsent } from '../consent/consent.js';
import { endSignIns } from '../sign-in/end-sign-ins.js';

type NewAccount = Pick<Account, 'userType' | 'name'> & Partial<Account>;

/** Gives the account's id. */
export function createAccount({ em, now }: Tx, account: NewAccount): Promise<string> {
  return em.insert(Account, { id: randomUUID(), isDemo: false, createdAt: now, ...account });
}

/** Adds the demo's accounts, or takes back whatever visitors have changed in them. */
export async function resetDemoAccounts(
  { em, now }: Tx,
  accounts: (NewAccount & Pick<Account, 'id' | 'state' | 'city'>)[],
): Promise<void> {
  const fresh = { phone: null, mobile: null, alertChoices: {}, language: null, suspendedAt: null };
  const shared = { ...fresh, isDemo: true, emailConfirmedAt: now, createdAt: now };
  // In a demo that was seeded before these had mobiles, a visitor may have verified one.
  const mobiles = accounts.flatMap(({ mobile }) => mobile ?? []);
  await em.nativeUpdate(Account, { mobile: mobiles, isDemo: false }, { mobile: null });
  await em.upsertMany(
    Account,
    accounts.map((account) => ({ ...shared, ...account })),
  );
}

export function lockAccount({ em }: Tx, id: string): Promise<Account> {
  return em.findOneOrFail(Account, id, { lockMode: LockMode.PESSIMISTIC_WRITE, refresh: true });
}

export function changeProfile(
  account: Account,
  profile: Partial<Pick<Account, 'name' | 'phone' | 'state' | 'city' | 'language'>>,
): void {
  Object.assign(account, profile);
}

export function ceaseToBeParent(account: Account): void {
  if (account.userType === 'parent') account.userType = 'school';
}

export async function rememberSchool({ em }: Tx, id: string, lastSchoolId: string): Promise<void> {
  await em.nativeUpdate(Account, id, { lastSchoolId });
}

/** Somebody has opened a link that was mailed to the address. */
export function confirmAddress({ now }: Tx, account: Account): void {
  account.emailConfirmedAt = now;
}

/** Whoever reads the address's mail is now known to be whoever chose the password. */
export function markProven(account: Account): void {
  account.unproven = null;
}

export async function saveTicks(tx: Tx, id: string, ticks: Partial<AlertChoices>): Promise<void> {
  await tx.query('update account set alert_choices = alert_choices || $2 where id = $1', [
    id,
    ticks,
  ]);
}

export async function setSuspension(tx: Tx, account: Account, suspended: boolean): Promise<void> {
  account.suspendedAt = suspended ? tx.now : null;
  if (suspended) await endSignIns(tx, [account.id]);
}

/** Clears what was typed at a sign-up that a stranger may have made. */
export async function forgetSignUp(tx: Tx, account: Account): Promise<void> {
  const name = account.email?.split('@')[0] ?? account.name;
  Object.assign(account, { name, state: null, city: null, language: null, alertChoices: {} });
  await forgetConsent(tx, account.id);
  await dropNotifications(tx, account.id);
}

/** Gives a member of staff the parent's role too. An admin's account stays as it is. */
export function becomeParent(account: Account): void {
  if (account.userType === 'school') account.userType = 'parent';
}
