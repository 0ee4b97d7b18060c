import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { lockDemoClasses } from './attendance.js';
import { DEMO } from './school.js';
import { lockSeed, seedDemo } from './seed.js';

/** Accounts stay. A visitor's loses only its place in the demo school. */
export async function resetDemo(tx: Tx): Promise<void> {
  await lockSeed(tx);
  await lockDemoClasses(tx);
  // Staff whom visitors invited are signed out, as anyone is who is removed.
  await tx.query(
    `delete from session using staff join account on account.id = staff.account_id
     where session.account_id = account.id and staff.school_id = $1 and not account.is_demo`,
    [DEMO.schoolId],
  );
  // From the catalogue, so that a table added later is not forgotten.
  const tables = await tx.query<{ name: string }>(
    `select quote_ident(table_name) as name
     from information_schema.columns join information_schema.tables using (table_schema, table_name)
     where table_schema = current_schema and column_name = 'school_id' and table_type = 'BASE TABLE'`,
  );
  // In one statement, since foreign keys are checked only at its end.
  const deletions = tables.map(
    ({ name }, index) => `emptied${index} as (delete from ${name} where school_id = $1)`,
  );
  await tx.query(`with ${deletions.join(', ')} delete from school where id = $1`, [DEMO.schoolId]);
  await seedDemo(tx);
  announce(tx, DEMO.schoolId, { stale: [{ key: '*' }] });
}
