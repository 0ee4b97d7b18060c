import type { FurtherProof } from '#contracts/accounts/mobiles';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import type { Account } from '#platform/entities/accounts';
import { verifyPassword } from '#platform/secrets';
import type { Sql, Tx } from '#platform/sql';
import type { Database } from '#platform/database';
import { lockAccount } from '#core/accounts/identity/account';
import {
  countWrongDates,
  forgetWrongDates,
  MOST_WRONG_DATES,
} from '#core/school/families/birth-date-guesses';
import { birthDatesOf } from '../../accounts/roles/may-act-as.js';
import { fieldProblem, type Problem } from '../../http/problem.js';
import type { RateLimits } from '../../http/rate-limits.js';

/**
 * Adds the password or a child's date of birth to what someone with a code has proved. Throws for a
 * wrong one. If no child has a date of birth, there is none to give, and it counts as given.
 */
export async function addProof(
  db: Database,
  limits: RateLimits,
  account: Account,
  provedBy: string[],
  { password, dateOfBirth }: FurtherProof,
): Promise<string[]> {
  const { id, passwordHash } = account;
  if (password && passwordHash) {
    await limits.failures('sign-in', [id, 'with a code'], async () => {
      if (!(await verifyPassword(passwordHash, password)))
        throw fieldProblem('password-needed', 'password', MESSAGES.incorrectPassword);
    });
    return [...new Set([...provedBy, 'password'])];
  }
  if (provedBy.includes('birth-date') || provedBy.includes('password')) return provedBy;
  if (await hasBirthDates(db, id)) {
    if (!dateOfBirth) return provedBy;
    const refusal = await db.transaction((tx) => tryBirthDate(tx, id, dateOfBirth));
    if (refusal) throw refusal;
  }
  return [...provedBy, 'birth-date'];
}

async function hasBirthDates(sql: Sql, accountId: string): Promise<boolean> {
  return (await birthDatesOf(sql, accountId)).length > 0;
}

/** A refusal is given and not thrown, so that the count of wrong dates is committed. */
async function tryBirthDate(tx: Tx, accountId: string, given: string): Promise<Problem | null> {
  const { mobile } = await lockAccount(tx, accountId);
  const children = await birthDatesOf(tx, accountId);
  const open = children.filter(({ wrongTries }) => wrongTries < MOST_WRONG_DATES);
  const refusal = (why: string): Problem => fieldProblem('birth-date-needed', 'dateOfBirth', why);
  if (!mobile || open.length === 0) {
    return refusal(
      t(
        'There have been too many wrong dates. Use a device that you have signed in on before, or start again with this number, and the school will check who you are.',
      ),
    );
  }
  const ids = (pupils: typeof open): string[] => pupils.map(({ id }) => id);
  const fitting = open.filter(({ dateOfBirth }) => dateOfBirth === given);
  if (fitting.length > 0) {
    await forgetWrongDates(tx, mobile, ids(fitting));
    return null;
  }
  await countWrongDates(tx, mobile, ids(open));
  return refusal(t('That is not the date of birth that the school has'));
}
