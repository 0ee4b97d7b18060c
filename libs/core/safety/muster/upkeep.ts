import type { Tx } from '#platform/sql';
import { dashName } from '#platform/upkeep';

/** For the demo's reset. One that is still running goes too, whatever its day. */
export async function forgetDayMusters(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query('delete from muster where school_id = $1 and (date = $2 or ended_at is null)', [
    schoolId,
    date,
  ]);
}

export async function dashNameInMusters(tx: Tx, schoolId: string, pattern: string): Promise<void> {
  const values = [schoolId, pattern] as const;
  await tx.queryUnprepared(`update muster set ${dashName('reason')} and school_id = $1`, values);
  await tx.queryUnprepared(
    `update muster_pupil set ${dashName('note')} and school_id = $1`,
    values,
  );
}
