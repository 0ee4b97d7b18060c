import { Account } from '#platform/entities/accounts';
import { School } from '#platform/entities/schools';
import { Referral } from '#platform/entities/service';
import type { Tx } from '#platform/sql';
import { TOKEN_LIFE_MS } from '#core/messages/mint-token';

/**
 * A sign-up that was never confirmed, and whose links have all expired, gives way to a new one.
 * Otherwise a mistyped address, or a stranger's, would hold a school's phone number for ever.
 */
export async function dropLapsedSignUps(
  tx: Tx,
  email: string,
  schoolPhone: string | null,
): Promise<void> {
  const lapsed = await tx.query<{ accountId: string; schoolId: string | null }>(
    `select a.id as account_id, staff.school_id
     from account a left join staff on staff.account_id = a.id
     where a.id in (
         select id from account where email = $1
         union select account_id from school join staff on school_id = school.id where phone = $2)
       and a.email_confirmed_at is null and a.suspended_at is null and a.created_at < $3
       and not exists (
         select from mail_token where account_id = a.id and purpose = 'confirm-email' and expires_at > $4)
     for update of a`,
    [email, schoolPhone, new Date(tx.now.getTime() - TOKEN_LIFE_MS['confirm-email']), tx.now],
  );
  for (const { accountId, schoolId } of lapsed) {
    await tx.em.nativeDelete(Account, accountId);
    if (!schoolId) continue;
    await tx.em.nativeUpdate(Referral, { referredSchoolId: schoolId }, { referredSchoolId: null });
    await tx.em.nativeDelete(School, schoolId);
  }
}
