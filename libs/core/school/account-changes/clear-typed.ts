import type { Account } from '#platform/entities/accounts';
import type { GuardianLink } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { changeProfile, forgetSignUp, markProven } from '../../accounts/identity/account.js';
import { dropLinks } from '../families/follow-account.js';
import { changeMobile } from './change-mobile.js';

/**
 * Clears what a stranger may have typed into an account. After a change of address that is only the
 * phone number, which would get the owner's alerts. After a sign-up it is everything about the
 * person. Gives the links and requests that went.
 */
export async function clearTyped(tx: Tx, account: Account): Promise<GuardianLink[]> {
  const { id, phone, unproven } = account;
  await changeMobile(tx, account, null);
  markProven(account);
  if (unproven !== 'sign-up') return [];

  await forgetSignUp(tx, account);
  // A head has claimed the school's details, or they are a working school's, so these are theirs.
  const [own] = await tx.query(
    `select principal_name as name, state, city, case when phone = $2 then phone end as phone
     from school join staff on staff.school_id = school.id where account_id = $1 and role = 'head'`,
    [id, phone],
  );
  if (own) changeProfile(account, own);
  return dropLinks(tx, id);
}
