import type { Tx } from '#platform/sql';

/** One at a time per school. A plain `for update` would also block every row that points at it. */
export async function lockSchool(tx: Tx, schoolId: string): Promise<void> {
  await tx.query('select from school where id = $1 for no key update', [schoolId]);
}
