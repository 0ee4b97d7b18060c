import type { EntityManager } from '@mikro-orm/postgresql';
import type { JobName, QueueName } from './jobs.js';

export interface Sql {
  /** The clock's time; inside a transaction, the time it began or last caught up. */
  readonly now: Date;
  /** Whether an SMS queued now can be sent. Mail and push always can. */
  readonly smsIsOn: boolean;
  readonly em: EntityManager;
  /**
   * Runs a named prepared statement, so `text` must never hold a value.
   * Columns come back in camel case, dates as strings and instants as `Date`.
   */
  query<Row = never>(text: string, values?: unknown[]): Promise<Row[]>;
  /**
   * As `query`, but planned for its values each time. From its sixth call a prepared statement may
   * get one plan for every school, which can be a hundred times slower for a large one.
   */
  queryUnprepared<Row>(text: string, values: unknown[]): Promise<Row[]>;
  /**
   * For the reads of one row that nearly every request makes. Outside a transaction, callers in a
   * rush share a statement, so each parameter needs a cast, such as `$1::uuid`.
   */
  lookUp<Row>(text: string, values: unknown[]): Promise<Row | undefined>;
}

export interface OutboxEntry {
  schoolId: string | null;
  job: JobName;
  queue: QueueName;
  payload: unknown;
  dueAt: Date;
  requestId: string | undefined;
}

/** One transaction, which `em` and `query` share. */
export interface Tx extends Sql {
  /** Written just before the commit. Add to it with `enqueue` and `announce`. */
  readonly outbox: OutboxEntry[];
  /** Moves `now` on to the clock, so that nothing written is dated before what was just read. */
  catchUp(): void;
  /** Lifts a request's time limit from this transaction's `query`, for work on a whole school or more. */
  allowSlowStatements(): Promise<void>;
}
