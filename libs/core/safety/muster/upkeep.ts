import type { Tx } from '#platform/sql';

/** For the demo's reset. One that is still running goes too, whatever its day. */
export async function forgetDayMusters(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query('delete from muster where school_id = $1 and (date = $2 or ended_at is null)', [
    schoolId,
    date,
  ]);
}
