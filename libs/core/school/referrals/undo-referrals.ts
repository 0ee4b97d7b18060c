import { Referral } from '#platform/entities/service';
import type { Tx } from '#platform/sql';

/** For a school that is being deleted: it earned its referrer no discount after all. */
export async function undoReferralsTo({ em }: Tx, referredSchoolId: string): Promise<void> {
  await em.nativeUpdate(Referral, { referredSchoolId }, { referredSchoolId: null, joinedAt: null });
}
