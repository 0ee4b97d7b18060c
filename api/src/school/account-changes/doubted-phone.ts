import type { Account } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { withdrawOwnOptInOf } from '#core/messages/choices/opt-ins';
import { schoolGave } from '#core/messages/choices/proven-numbers';
import { changeMobile } from '#core/school/account-changes/change-mobile';

/**
 * The account's number, typed or verified, if whoever knew the old password may have put it there to
 * get alerts. It is beyond doubt only if it brings nothing that the roster would not send there
 * anyway. So every child's school must list it, since a thief can link a child of their own, and the
 * account must be on no staff. Nobody has signed in to an account that is not confirmed.
 */
export async function doubtedPhone(sql: Sql, accountId: string): Promise<string | null> {
  const [doubted] = await sql.query(
    `select a.phone from account a
     where a.id = $1 and a.email_confirmed_at is not null and (
       exists (select from staff where account_id = a.id) or (
         select bool_and(l.status = 'active' and ${schoolGave('l', 'a.phone')})
         from guardian_link l where l.account_id = a.id and l.status in ('pending', 'active')) is not true)`,
    [accountId],
  );
  return doubted?.phone ?? null;
}

/**
 * Takes a doubted number off a locked account, unless it is `kept`. The answer names the number, since
 * a thief may change it while the owner is reading the question. Gives the number that was removed.
 */
export async function dropDoubtedPhone(
  tx: Tx,
  account: Account,
  kept?: string | null,
): Promise<string | undefined> {
  const phone = await doubtedPhone(tx, account.id);
  if (!phone || phone === kept) return undefined;
  await changeMobile(tx, account, null);
  await withdrawOwnOptInOf(tx, account.id, phone);
  return phone;
}
