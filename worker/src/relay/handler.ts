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
