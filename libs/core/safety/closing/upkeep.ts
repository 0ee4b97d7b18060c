import type { Tx } from '#platform/sql';
import { dashName, statement } from '#platform/upkeep';

export async function dashNameInSignedDays(
  tx: Tx,
  schoolId: string,
  pattern: string,
): Promise<void> {
  await tx.queryUnprepared(`update signed_day set ${dashName('note')} and school_id = $1`, [
    schoolId,
    pattern,
  ]);
}

/** For the demo's reset. */
export async function forgetDayClosing(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query('delete from signed_day where (school_id, date) = ($1, $2)', [schoolId, date]);
  await tx.query('delete from closing_chase where school_id = $1', [schoolId]);
}

/** For a restore, which may have lost handovers: staff are told afresh before any family is. */
export const forgetChases = statement('delete from closing_chase');
