import type { SignedUpSchool } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import type { Account } from '#platform/entities/accounts';
import type { Sql } from '#platform/sql';
import { HOLDS_NO_MARKS } from '#core/school/settings/delete-school';
import { Problem } from '../../http/problem.js';

/** Anyone can sign a school up with another person's address, so its head may be a stranger. */
export function unprovenHeadships(
  sql: Sql,
  accountId: string,
): Promise<{ accountId: string; schoolId: string; unproven: Account['unproven'] }[]> {
  return sql.query(
    `select account_id, school_id, unproven from staff join account on account.id = account_id
     where account_id = $1 and role = 'head' and unproven is not null order by school_id`,
    [accountId],
  );
}

/**
 * The school that an unproven account signed up, while that may be a stranger's doing. One that an
 * admin has approved, or that keeps children's marks, is a real school whoever typed the address.
 */
export async function doubtedSchool(
  sql: Sql,
  accountId: string,
): Promise<(SignedUpSchool & { id: string }) | undefined> {
  const [school] = await sql.query(
    `select s.id, s.name, s.principal_name, s.address, s.city, s.state, s.phone
     from account a join staff on staff.account_id = a.id and role = 'head'
     join school s on s.id = staff.school_id
     where a.id = $1 and a.unproven = 'sign-up'
       and (a.email_confirmed_at is null or s.approved_at is null) and ${HOLDS_NO_MARKS}`,
    [accountId],
  );
  return school;
}

/** The address's owner must say whether the school is theirs, or was typed by a stranger. */
export async function askAboutSchool(sql: Sql, accountId: string): Promise<void> {
  const school = await doubtedSchool(sql, accountId);
  if (!school) return;
  throw new Problem(
    'unconfirmed',
    t(
      '{{name}} was signed up with this address, and the phone number {{phone}}. Confirm that it was you, or delete the sign-up.',
      { name: school.name, phone: school.phone },
    ),
  );
}

/** A stranger must not move the school to where a reset by the address's owner cannot reach it. */
export async function refuseUnprovenHead(sql: Sql, accountId: string): Promise<void> {
  if ((await unprovenHeadships(sql, accountId))[0]?.unproven !== 'sign-up') return;
  throw proveAddressFirst();
}

export function proveAddressFirst(): Problem {
  return new Problem(
    'forbidden',
    t('First prove that your email address is yours: sign out, and use "Forgot password?".'),
  );
}
