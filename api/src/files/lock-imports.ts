import type { Tx } from '#platform/sql';

const IMPORT_LOCKS = 4;

/** Each import must see what the one before it saved, or both would add the same rows. */
export async function lockImports(tx: Tx, schoolId: string): Promise<void> {
  await tx.query('select pg_advisory_xact_lock($1, hashtext($2))', [IMPORT_LOCKS, schoolId]);
}
