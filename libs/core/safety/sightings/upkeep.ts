import type { Tx } from '#platform/sql';
import { dashName, OF_PUPILS } from '#platform/upkeep';

export async function dashNameInSightings(
  tx: Tx,
  schoolId: string,
  pattern: string,
): Promise<void> {
  const values = [schoolId, pattern] as const;
  await tx.queryUnprepared(`update sighting set ${dashName('place')} and ${OF_PUPILS}`, values);
  await tx.queryUnprepared(`update sighting set ${dashName('reason')} and ${OF_PUPILS}`, values);
}
