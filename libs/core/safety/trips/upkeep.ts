import type { Tx } from '#platform/sql';
import { dashName } from '#platform/upkeep';

export async function dashNameInTrips(tx: Tx, schoolId: string, pattern: string): Promise<void> {
  const values = [schoolId, pattern] as const;
  await tx.queryUnprepared(`update trip set ${dashName('name')} and school_id = $1`, values);
  await tx.queryUnprepared(`update trip set ${dashName('details')} and school_id = $1`, values);
}
