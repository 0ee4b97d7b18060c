import type { Tx } from '#platform/sql';

/** For the demo's reset, once that day's sightings have gone. */
export async function forgetDayRuns(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query('delete from bus_delay where school_id = $1 and date = $2', [schoolId, date]);
  await tx.query('delete from bus_run where school_id = $1 and date = $2', [schoolId, date]);
}
