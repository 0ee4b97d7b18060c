import type { Database } from '#platform/database';
import type { JobName, Payload } from '#platform/outbox/jobs';
import type { Running } from '#platform/platform';
import type { Tx } from '#platform/sql';

export interface Task<Name extends JobName> {
  payload: Payload<Name>;
  schoolId: string | null;
  dueAt: Date;
  /** Of the request that led to it, however many jobs ago. One that a schedule began has its own. */
  requestId: string;
}

/** Takes a batch, of one unless the job says otherwise, and must be safe to run twice. */
export type Handler<Name extends JobName> = (tasks: Task<Name>[]) => Promise<void>;

export type Handlers<Names extends JobName = JobName> = { [Name in Names]: Handler<Name> };

/** What an area does in the worker: the jobs that it handles, and the schedules that it has started. */
export interface AreaJobs<Names extends JobName = never> {
  handlers: Handlers<Names>;
  schedules: Running[];
}

/**
 * For a handler that takes locks. A batch of several schools fails rather than wait long for one
 * school's lock, and is then run school by school.
 */
export async function limitSharedWait(tx: Tx, tasks: Task<JobName>[]): Promise<void> {
  if (tasks.some(({ schoolId }) => schoolId !== tasks[0]?.schoolId))
    await tx.query(`select set_config('lock_timeout', '100ms', true)`, []);
}

/** The handler of a job whose tasks are each run in a transaction of their own. */
export function eachInTransaction<Name extends JobName>(
  db: Database,
  run: (tx: Tx, payload: Payload<Name>) => Promise<unknown>,
): Handler<Name> {
  return async (tasks) => {
    for (const { payload } of tasks) await db.transaction((tx) => run(tx, payload));
  };
}
