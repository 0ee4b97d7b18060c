import pg from 'pg';

/** Does the work on a connection of its own, outside the pool, and closes it afterwards. */
export async function withPostgres<Result>(
  connectionString: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 5000 });
  // Whatever is under way fails too when the server goes away, and reports it.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}
