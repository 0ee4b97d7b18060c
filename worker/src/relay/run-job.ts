import { Histogram, type Registry } from '@prometheus-io/client';
import { type JobName, JOBS } from '#platform/outbox/jobs';
import { foundLocked, isOutage } from '#platform/outage';
import type { Platform } from '#platform/platform';
import { forRequest } from '#platform/request-id';
import { Turns } from '#platform/turns';
import { CAPACITY } from '#platform/outbox/capacity';
import { FEW, finishRows } from '#platform/outbox/claim';
import { type StartedRow, startRows, startSuspect } from '#platform/outbox/crashes';
import { recordFailure } from '#platform/outbox/failure';
import { GiveWay } from './give-way.js';
import type { Handler, Handlers } from './handler.js';

/**
 * Gives the function that runs the outbox rows of a queued job. Retries are kept in the rows, not
 * in BullMQ, so that they outlive Redis.
 */
export function jobRunner(
  { db, log }: Platform,
  registry: Registry,
  handlers: Handlers,
): (job: JobName, rowIds: string[]) => Promise<void> {
  const alone = new Turns(1);
  const urgent = new Turns(CAPACITY.urgent.consumers);
  const giveWay = new GiveWay();
  const jobSeconds = new Histogram({
    name: 'haazir_job_duration_seconds',
    help: 'How long a job, or a batch of them, ran',
    labelNames: ['name', 'outcome'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [registry],
  });

  const logParked = (job: JobName, { id, requestId }: StartedRow): void => {
    log.error({ job, outboxIds: [id], requestIds: [requestId] }, 'job parked');
  };

  const recordFailures = async (job: JobName, rows: StartedRow[], err: unknown): Promise<void> => {
    for (const row of rows)
      if ((await recordFailure(db, row, err)) === 'parked') logParked(job, row);
  };

  const run = async (job: JobName, rows: StartedRow[]): Promise<void> => {
    const outboxIds = rows.map(({ id }) => id);
    const requestIds = rows.map(({ requestId }) => requestId);
    const ended = jobSeconds.startTimer({ name: job });
    try {
      const handler = handlers[job] as Handler<JobName>;
      await forRequest(rows.length === 1 ? requestIds[0] : undefined, () =>
        handler(rows.map((row) => ({ ...row, payload: JOBS[job].payload.parse(row.payload) }))),
      );
    } catch (err) {
      ended({ outcome: 'failed' });
      const schools = [...Map.groupBy(rows, ({ schoolId }) => schoolId).values()];
      if (schools.length === 1 || !foundLocked(err))
        log.error({ err, job, outboxIds, requestIds }, 'job failed');
      // Neither a busy school nor a bad row may hold back those batched with it.
      if (rows.length === 1 || isOutage(err)) await recordFailures(job, rows, err);
      else if (schools.length > 1) await Promise.all(schools.map((own) => run(job, own)));
      else for (const row of rows) await run(job, [row]);
      return;
    }
    log.info({ job, requestIds, ms: Math.round(ended({ outcome: 'done' }) * 1000) }, 'job done');
    await finishRows(db, outboxIds);
  };

  const runSuspect = async (job: JobName, row: StartedRow): Promise<void> => {
    const state = await startSuspect(db, row.id);
    if (state === 'queued') await run(job, [row]);
    if (state === 'parked') logParked(job, row);
  };

  return async (job, rowIds) => {
    const rows = await startRows(db, rowIds);
    const trusted = rows.filter(({ isSuspect }) => !isSuspect);
    const [schoolId, ...others] = new Set(trusted.flatMap((row) => row.schoolId ?? []));
    const work = (): Promise<void> =>
      JOBS[job].queue === 'urgent'
        ? urgent.take('all', () => run(job, trusted))
        : run(job, trusted);
    if (schoolId && others.length === 0 && trusted.length > FEW && job !== 'announce') {
      await giveWay.runBatch(schoolId, work);
    } else if (trusted.length > 0) {
      // Only a school with no long line counts as one to give way to.
      if (schoolId && job === 'compare') giveWay.note([schoolId, ...others]);
      await work();
    }
    // Each queue has one suspect in the line, so an urgent one does not wait for all the mail.
    for (const row of rows.filter(({ isSuspect }) => isSuspect))
      await alone.take(JOBS[job].queue, () => alone.take('all', () => runSuspect(job, row)));
  };
}
