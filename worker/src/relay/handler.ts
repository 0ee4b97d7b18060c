import type { JobName, Payload } from '#platform/outbox/jobs';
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

export type Handlers = { [Name in JobName]: Handler<Name> };

/**
 * For a handler that takes locks. A batch of several schools fails rather than wait long for one
 * school's lock, and is then run school by school.
 */
export async function limitSharedWait(tx: Tx, tasks: Task<JobName>[]): Promise<void> {
  if (tasks.some(({ schoolId }) => schoolId !== tasks[0]?.schoolId))
    await tx.query(`select set_config('lock_timeout', '100ms', true)`, []);
}
