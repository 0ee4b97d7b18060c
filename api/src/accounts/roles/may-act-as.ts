import type { Membership } from '#contracts/accounts/memberships';
import { t } from '#domain/language';
import { proofLacking } from '#domain/proofs';
import type { Row, Sql } from '#platform/sql';
import { Problem } from '../../http/problem.js';
import { rolesOf } from './memberships.js';

/** Whose a sign-in is, and what the person gave to get it. */
export interface SignIn {
  accountId: string;
  /**
   * `password`, or `code` and perhaps `password` or `birth-date` with it. What a device has given
   * before counts, and so does a date of birth when no child had one to ask for.
   */
  provedBy: string[];
}

const BIRTH_DATES = `select student.id, date_of_birth, coalesce(guess.wrong_tries, 0) as wrong_tries
  from guardian_link l join account a on a.id = l.account_id join student on student.id = l.student_id
  left join birth_date_guess guess on (guess.student_id, guess.phone) = (student.id, a.mobile)
  where l.account_id = $1 and l.status = 'active' and date_of_birth is not null`;

/** The account's children whose date of birth the roster has. */
export function birthDatesOf(sql: Sql, accountId: string): Promise<Row<typeof BIRTH_DATES>[]> {
  return sql.query(BIRTH_DATES, [accountId]);
}

/**
 * Whether a sign-in may take one of its account's roles, or else why not. It is asked for every
 * access token: at sign-in, at a switch and at a refresh.
 */
export async function mayActAs(
  sql: Sql,
  { accountId, provedBy }: SignIn,
  { userType, role }: Membership,
): Promise<true | Problem> {
  const lacking = proofLacking(provedBy, userType === 'parent' ? userType : role);
  if (lacking === 'password')
    return new Problem('password-needed', t('This role needs your password as well as a code'));
  if (!lacking || (await birthDatesOf(sql, accountId)).length === 0) return true;
  return new Problem(
    'birth-date-needed',
    t("On a new device, please give your child's date of birth too"),
  );
}

/** For whatever changes the ways into an account: a sign-in must not use it to reach a further role. */
export async function requireEveryRole(sql: Sql, signIn: SignIn): Promise<void> {
  for (const role of await rolesOf(sql, signIn.accountId)) {
    const verdict = await mayActAs(sql, signIn, role);
    if (verdict !== true) throw verdict;
  }
}
