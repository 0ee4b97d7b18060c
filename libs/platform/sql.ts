import type { EntityManager } from '@mikro-orm/postgresql';
import type { JobName, QueueName } from './outbox/jobs.js';
import type { PaidChannels } from './paid-channels.js';
import type { Queries } from './queries.generated.js';

/**
 * The text of a statement, which must be a constant. `npm run queries` finds every argument of this
 * type, asks PostgreSQL what it takes and gives, and writes that to `Queries`.
 */
export type SqlText = string;

interface Unknown {
  values: ['This statement is new, changed or not a constant. Run: npm run queries'];
  row: unknown;
}
type Described<Text> = Text extends keyof Queries ? Queries[Text] : Unknown;
export type Values<Text extends SqlText> = Readonly<Described<Text>['values']>;
/** Columns are in camel case, days are strings and instants are `Date`s. */
export type Row<Text extends SqlText> = Described<Text>['row'];

export interface Sql {
  /** The clock's time; inside a transaction, the time it began or last caught up. */
  readonly now: Date;
  /** Which of WhatsApp, SMS and voice are on. Mail and push always are. */
  readonly paid: PaidChannels;
  readonly em: EntityManager;
  /** Runs a named prepared statement. */
  query<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text>[]>;
  /**
   * As `query`, but planned for its values each time. From its sixth call a prepared statement may
   * get one plan for every school, which can be a hundred times slower for a large one.
   */
  queryUnprepared<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text>[]>;
  /** For SQL that can only be put together at run time. ESLint lists the few files that may use it. */
  queryUnchecked(text: string, values?: unknown[]): Promise<unknown[]>;
  /**
   * Only for the three reads of one row that the saving of a mark makes. Outside a transaction,
   * callers in a rush share a statement, so each parameter needs a cast, such as `$1::uuid`.
   */
  lookUp<Text extends SqlText>(text: Text, values: Values<Text>): Promise<Row<Text> | undefined>;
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
