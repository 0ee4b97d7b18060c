import type { Tx } from '#platform/sql';
import { dashName, due, statement } from '#platform/upkeep';

export const reapplyRemovedCollectors = statement(
  `delete from collector using ${due('collector')} where key = journal_key(id)`,
);

export async function dashNameInSafetyNotes(
  tx: Tx,
  schoolId: string,
  pattern: string,
): Promise<void> {
  const values = [schoolId, pattern] as const;
  await tx.queryUnprepared(
    `update pupil_safety set ${dashName('medical_note')} and school_id = $1`,
    values,
  );
  await tx.queryUnprepared(
    `update pupil_safety set ${dashName('custody_note')} and school_id = $1`,
    values,
  );
}
