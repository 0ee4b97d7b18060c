import { Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { TOKEN_LIFE_MS } from '../../messages/tokens/mint-token.js';
import { deleteUnconfirmed } from '../../accounts/identity/remove-account.js';
import { undoReferralsTo } from '../referrals/undo-referrals.js';
import { deleteEmptySchool } from '../settings/delete-school.js';

/**
 * A sign-up that was never confirmed gives up its address to a new one when its links have all
 * expired, or when it cannot be confirmed because another school has its phone number.
 */
export async function dropLapsedSignUp(tx: Tx, email: string): Promise<void> {
  const [lapsed] = await tx.query(
    `select id from account a
     where email = $1 and email_confirmed_at is null and suspended_at is null
       and (created_at < $2 and not exists (
           select from mail_token where account_id = a.id and purpose = 'confirm-email' and expires_at > $3)
         or exists (
           select from staff join school own on own.id = staff.school_id
           join school other on other.phone = own.phone and not other.awaits_confirmation
           where staff.account_id = a.id))`,
    [email, new Date(tx.now.getTime() - TOKEN_LIFE_MS['confirm-email']), tx.now],
  );
  if (lapsed) await dropSignUp(tx, lapsed.id);
}

/** Deletes an account, and the school that it registered, unless its address has been confirmed. */
export async function dropSignUp(tx: Tx, accountId: string): Promise<void> {
  const head = await tx.em.findOne(Staff, { accountId });
  if (!(await deleteUnconfirmed(tx, accountId)) || !head) return;
  await undoReferralsTo(tx, head.schoolId);
  await deleteEmptySchool(tx, head.schoolId);
}
