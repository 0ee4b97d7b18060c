import type { Tx } from '#platform/sql';
import { statement } from '#platform/upkeep';

/** For the demo's reset, once that day's sightings have gone. */
export async function forgetDayRuns(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query('delete from bus_delay where school_id = $1 and date = $2', [schoolId, date]);
  await tx.query('delete from bus_run where school_id = $1 and date = $2', [schoolId, date]);
}

/** For a restore at $1. The end of a run may have been lost, so its chase goes on step by step from now. */
export const restartRunChases = statement(
  'update bus_run set chase_from = $1 where ended_at is null and chase_from < $1',
);
