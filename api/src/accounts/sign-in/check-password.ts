import { MESSAGES } from '#contracts/specified-texts';
import { Account } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { hashPassword, verifyPassword } from '#platform/secrets';
import { Problem } from '../../http/problem.js';

export async function checkPassword(
  { db, config }: Platform,
  email: string,
  password: string,
): Promise<Account> {
  // The demo's passwords are public, so its accounts must not outlast demo mode.
  const account = await db.em.findOne(
    Account,
    config.demoMode ? { email } : { email, isDemo: false },
  );
  if (account && (await verifyPassword(account.passwordHash, password))) return account;
  // An unknown address takes as long as a wrong password.
  if (!account) await hashPassword(password);
  throw new Problem('invalid-credentials', MESSAGES.invalidCredentials);
}
