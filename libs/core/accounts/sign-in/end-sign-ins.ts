import { Session } from '#platform/entities/accounts';
import type { Sql } from '#platform/sql';

/** A sign-in lapses when it has not been used for this long. */
export const REFRESH_LIFE_SECONDS = 30 * 86_400;

/** Signs the accounts out on every device, but for the sign-ins in `keptIds`. */
export async function endSignIns(
  { em }: Sql,
  accountIds: string[],
  keptIds: string[] = [],
): Promise<void> {
  await em.nativeDelete(Session, { accountId: accountIds, id: { $nin: keptIds } });
}

/** Ends the account's sign-ins that a code opened, but for one. */
export async function endSignInsByCode(
  sql: Sql,
  accountId: string,
  keptId?: string,
): Promise<void> {
  await sql.query(
    `delete from session where account_id = $1 and 'code' = any(proved_by) and id is distinct from $2`,
    [accountId, keptId],
  );
}

export async function endSignInsWithoutPassword(sql: Sql, accountId: string): Promise<void> {
  await sql.query(`delete from session where account_id = $1 and 'password' <> all(proved_by)`, [
    accountId,
  ]);
}
