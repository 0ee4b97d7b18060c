import type { JobName, Payload } from '#platform/jobs';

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

/** Failures of a job's own, and not an outage's, that park it: half a minute of trying. */
export const PARK_AFTER = 6;

/** After this many a message is given up: with the back-off, some eight hours of trying. */
export const MAX_FAILURES = 500;

export function retryDelayMs(failures: number): number {
  return Math.min(1000 * 2 ** (failures - 1), 60_000);
}
