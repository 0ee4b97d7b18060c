import pg from 'pg';

/** The harness's own way into the database, which outlives a restart of PostgreSQL. */
export class Database {
  private readonly pool: pg.Pool;

  constructor(connectionString: string) {
    this.pool = new pg.Pool({ connectionString, max: 2, connectionTimeoutMillis: 60_000 });
    // A query that was under way rejects with the same error.
    this.pool.on('error', () => undefined);
    this.pool.on('connect', (client) => client.on('error', () => undefined));
  }

  async query<Row>(text: string, values?: unknown[]): Promise<Row[]> {
    return (await this.pool.query(text, values)).rows as Row[];
  }

  async transaction<Result>(
    work: (sql: Sql) => Promise<Result>,
    ending: 'commit' | 'rollback' = 'commit',
  ): Promise<Result> {
    const client = await this.pool.connect();
    try {
      await client.query('begin');
      const result = await work({
        query: async <Row>(text: string, values?: unknown[]) =>
          (await client.query(text, values)).rows as Row[],
      });
      await client.query(ending);
      return result;
    } finally {
      // Closing the connection rolls back whatever failed.
      client.release(true);
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

export type Sql = Pick<Database, 'query'>;

/** `rows` is what follows `from`. */
export async function count(sql: Sql, rows: string, values?: unknown[]): Promise<number> {
  const [row] = await sql.query<{ n: number }>(`select count(*)::int as n from ${rows}`, values);
  return row?.n ?? 0;
}
