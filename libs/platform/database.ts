import type { EntityManager, MikroORM } from '@mikro-orm/postgresql';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import type { Clock } from './clock.js';
import { isOutage } from './outage.js';
import { storeEntries, withEntries } from './outbox/store-entries.js';
import type { PaidChannels } from './paid-channels.js';
import { run } from './run-statement.js';
import { forEachAsker, type SharedStatement, shareStatement } from './rush/shared-statement.js';
import type { OutboxEntry, Row, Sql, SqlText, Tx, Values } from './sql.js';
import { timeLimits } from './time-limits.js';

export class Database implements Sql {
  private readonly shared = new Map<string, SharedStatement>();

  constructor(
    readonly orm: MikroORM,
    private readonly pool: Pool,
    private readonly clock: Clock,
    private readonly wakeRelay: () => void,
    readonly paid: PaidChannels,
  ) {}

  get now(): Date {
    return this.clock.now();
  }

  get em(): EntityManager {
    return this.orm.em.fork();
  }

  query<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text>[]> {
    return run(this.pool, text, values);
  }

  queryUnprepared<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text>[]> {
    return run(this.pool, text, values, { prepares: false });
  }

  queryUnchecked(text: string, values?: unknown[]): Promise<unknown[]> {
    return run(this.pool, text, values, { prepares: false });
  }

  lookUp<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text> | undefined> {
    return this.share(text, forEachAsker).add(values);
  }

  /** A whole transaction and its outbox row in one statement, which callers in a rush share. See `withEntries`. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- `npm run queries` looks for it.
  async writeWith<Text extends SqlText>(
    entry: OutboxEntry,
    text: Text,
    item: object,
  ): Promise<boolean> {
    const isDone = Boolean(await this.share(text, withEntries).add({ item, entry }));
    if (isDone) this.wakeRelay();
    return isDone;
  }

  async transaction<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect();
    const tx = new Transaction(this.orm, client, this.clock, this.paid);
    let broken = false;
    try {
      await client.query('begin');
      const result = await work(tx);
      await tx.commit();
      if (tx.outbox.length > 0) this.wakeRelay();
      return result;
    } catch (error) {
      // Closing a connection that has gone silent rolls back without another wait.
      if (isOutage(error)) broken = true;
      else await client.query('rollback').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  private share(text: string, widen: (text: string) => string): SharedStatement {
    const statement = this.shared.get(text) ?? shareStatement(this.pool, widen(text));
    this.shared.set(text, statement);
    return statement;
  }
}

class Transaction implements Tx {
  readonly outbox: OutboxEntry[] = [];
  now: Date;
  private manager?: EntityManager;
  private timeoutMs?: number;

  constructor(
    private readonly orm: MikroORM,
    private readonly client: PoolClient,
    private readonly clock: Clock,
    readonly paid: PaidChannels,
  ) {
    this.now = clock.now();
  }

  catchUp(): void {
    this.now = this.clock.now();
  }

  async allowSlowStatements(): Promise<void> {
    const limits = timeLimits('heavy');
    await this.query(`select set_config('statement_timeout', $1, true)`, [
      String(limits.statement_timeout),
    ]);
    this.timeoutMs = limits.query_timeout;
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

  query<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text>[]> {
    return run(this.client, text, values, { timeoutMs: this.timeoutMs });
  }

  queryUnprepared<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text>[]> {
    return run(this.client, text, values, { prepares: false, timeoutMs: this.timeoutMs });
  }

  queryUnchecked(text: string, values?: unknown[]): Promise<unknown[]> {
    return run(this.client, text, values, { prepares: false, timeoutMs: this.timeoutMs });
  }

  async lookUp<Text extends SqlText>(
    text: Text,
    values: Values<Text>,
  ): Promise<Row<Text> | undefined> {
    return (await this.query(text, values))[0];
  }

  async commit(): Promise<void> {
    await this.manager?.flush();
    if (this.outbox.length > 0) await storeEntries(this);
    await this.client.query('commit');
  }
}
