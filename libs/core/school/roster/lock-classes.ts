import { SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';

const CLASS_LOCKS = 2;

/**
 * Whatever compares marks, changes an issue or recounts holds its class's lock first, so a stale
 * job cannot overwrite a newer result. Taking them in one order rules out deadlock.
 */
export async function lockClasses(tx: Tx, classIds: string[]): Promise<void> {
  await tx.query(
    `select pg_advisory_xact_lock($1, key)
     from (select distinct hashtext(id) as key from unnest($2::text[]) as id order by key) keys`,
    [CLASS_LOCKS, classIds],
  );
  tx.catchUp();
}

export async function lockSchoolClasses(tx: Tx, schoolId: string): Promise<SchoolClass[]> {
  const classes = await tx.em.find(SchoolClass, { schoolId });
  const ids = classes.map(({ id }) => id);
  await lockClasses(tx, ids);
  return classes;
}
