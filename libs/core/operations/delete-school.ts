import type { Tx } from '#platform/sql';

/** Deletes a school and every row that it owns. Accounts stay. */
export async function deleteSchool(tx: Tx, schoolId: string): Promise<void> {
  // From the catalogue, so that a table added later is not forgotten.
  const tables = await tx.query(
    `select quote_ident(table_name) as name
     from information_schema.columns join information_schema.tables using (table_schema, table_name)
     where table_schema = current_schema and column_name = 'school_id' and table_type = 'BASE TABLE'`,
    [],
  );
  // In one statement, since foreign keys are checked only at its end.
  const deletions = tables.map(
    ({ name }, index) => `emptied${index} as (delete from ${name} where school_id = $1)`,
  );
  await tx.queryUnchecked(`with ${deletions.join(', ')} delete from school where id = $1`, [
    schoolId,
  ]);
}
