import type { Tx } from '#platform/sql';
import { dashName, dashNameInJson, deleteOld, statement } from '#platform/upkeep';

export const pruneUnsentAttachments = statement(
  deleteOld('circular_attachment', 'circular_id is null and created_at < $1'),
);
export const pruneAttachments = statement(deleteOld('circular_attachment', 'created_at < $1'));

/** After a restore. Those families show as not reached, and the sender may send again. */
export const writeOffDueCirculars = statement(
  'update circular_pupil set is_due = false where is_due',
);

export async function dashNameInCirculars(
  tx: Tx,
  schoolId: string,
  pattern: string,
): Promise<void> {
  const values = [schoolId, pattern] as const;
  await tx.queryUnprepared(`update circular set ${dashName('text')} and school_id = $1`, values);
  await tx.queryUnprepared(`update circular set ${dashNameInJson('audience')} and school_id = $1`, [
    ...values,
    ['name'],
  ]);
  await tx.queryUnprepared(
    `update circular set translations = (
       select jsonb_object_agg(key, regexp_replace(value, $2, '—', 'gi')) from jsonb_each_text(translations))
     where school_id = $1 and exists (select from jsonb_each_text(translations) where value ~* $2)`,
    values,
  );
}
