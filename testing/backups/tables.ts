import pg from 'pg';

export type Tables = Record<string, Record<string, unknown>[]>;

export async function connected<T>(url: string, work: (client: pg.Client) => Promise<T>) {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

export const inOrder = <Row>(rows: Row[]) =>
  rows.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));

/** Every row of every table, in an order that does not depend on the server. */
export async function readTables(client: pg.Client): Promise<Tables> {
  await client.query(`set time zone 'UTC'`);
  const names = await client.query(`select tablename from pg_tables where schemaname = 'public'`);
  const tables: Tables = {};
  for (const { tablename } of names.rows) {
    const { rows } = await client.query(`select to_jsonb(t) as row from public."${tablename}" t`);
    tables[tablename] = inOrder(rows.map(({ row }) => row));
  }
  return tables;
}
