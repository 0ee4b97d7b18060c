import type { EntityManager, MikroORM } from '@mikro-orm/postgresql';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import type { Clock } from './clock.js';
import type { OutboxEntry, Sql, Tx } from './sql.js';

export class Database implements Sql {
  constructor(
    readonly orm: MikroORM,
    private readonly pool: Pool,
    private readonly clock: Clock,
    private readonly wakeRelay: () => void,
    readonly smsIsOn: boolean,
  ) {}

  get now(): Date {
    return this.clock.now();
  }

  get em(): EntityManager {
    return this.orm.em.fork();
  }

  query<Row = never>(text: string, values?: unknown[]): Promise<Row[]> {
    return runPrepared(this.pool, text, values);
  }

  /** One insert and, if it adds any row, its outbox row: a whole transaction in one round trip. */
  async insertWith(entry: OutboxEntry, insert: string, values: unknown[]): Promise<boolean> {
    const added = await this.query(
      `with inserted as (${insert} returning 1)
       ${insertOutbox(values.length + 1)} where exists (select from inserted) returning 1`,
      [...values, JSON.stringify([entry])],
    );
    if (added.length > 0) this.wakeRelay();
    return added.length > 0;
  }

  async transaction<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect();
    const tx = new Transaction(this.orm, client, this.clock, this.smsIsOn);
    let broken = false;
    try {
      await client.query('begin');
      const result = await work(tx);
      await tx.commit();
      if (tx.outbox.length > 0) this.wakeRelay();
      return result;
    } catch (error) {
      await client.query('rollback').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }
}

class Transaction implements Tx {
  readonly outbox: OutboxEntry[] = [];
  now: Date;
  private manager?: EntityManager;

  constructor(
    private readonly orm: MikroORM,
    private readonly client: PoolClient,
    private readonly clock: Clock,
    readonly smsIsOn: boolean,
  ) {
    this.now = clock.now();
  }

  catchUp(): void {
    this.now = this.clock.now();
  }

  /** Made on first use, since hot paths need none. It runs on this transaction's connection. */
  get em(): EntityManager {
    if (!this.manager) {
      const lent = { query: this.client.query.bind(this.client), release: () => undefined };
      const pool = {
        connect: () => Promise.resolve(lent as PostgresPoolClient),
        end: () => Promise.resolve(),
        options: {},
      };
      this.manager = this.orm.em.fork();
      this.manager.setTransactionContext(new Kysely({ dialect: new PostgresDialect({ pool }) }));
    }
    return this.manager;
  }

  query<Row = never>(text: string, values?: unknown[]): Promise<Row[]> {
    return runPrepared(this.client, text, values);
  }

  async commit(): Promise<void> {
    await this.manager?.flush();
    if (this.outbox.length > 0) await this.query(insertOutbox(1), [JSON.stringify(this.outbox)]);
    await this.client.query('commit');
  }
}

function insertOutbox(parameter: number): string {
  return `insert into outbox (school_id, job, queue, payload, due_at, run_at)
    select "schoolId", job, queue, payload, "dueAt", "dueAt"
    from jsonb_to_recordset($${parameter})
      as r("schoolId" uuid, job text, queue text, payload jsonb, "dueAt" timestamptz)`;
}

const statements = new Map<string, { name: string; keys?: string[] }>();

async function runPrepared<Row>(
  on: Pool | PoolClient,
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const statement = statements.get(text) ?? { name: `s${statements.size}` };
  statements.set(text, statement);
  const { name } = statement;
  const { fields, rows } = await on.query<unknown[]>({ name, text, values, rowMode: 'array' });
  const keys = (statement.keys ??= fields.map((field) =>
    field.name.replace(/_(.)/g, (_, c: string) => c.toUpperCase()),
  ));
  return rows.map((row) => {
    const named: Record<string, unknown> = {};
    keys.forEach((key, i) => (named[key] = row[i]));
    return named as Row;
  });
}
