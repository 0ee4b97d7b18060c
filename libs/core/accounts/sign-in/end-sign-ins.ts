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
