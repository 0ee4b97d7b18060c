import { type JobName, JOBS } from '#platform/jobs';
import type { Platform } from '#platform/platform';
import { forRequest } from '#platform/request-id';
import type { WorkerMetrics } from '../metrics.js';
import { type FailedRow, recordFailure } from './failure.js';
import type { Handler, Handlers } from './handler.js';

interface Row extends FailedRow {
  schoolId: string | null;
  dueAt: Date;
  requestId: string;
}

/**
 * Runs the outbox rows that a queued job names. Retries are kept in the rows, not in BullMQ,
 * so that they outlive Redis.
 */
export async function runJob(
  platform: Platform,
  metrics: WorkerMetrics,
  handlers: Handlers,
  job: JobName,
  rowIds: string[],
): Promise<void> {
  const { db, log } = platform;

  const run = async (rows: Row[]): Promise<void> => {
    const outboxIds = rows.map(({ id }) => id);
    const requestIds = rows.map(({ requestId }) => requestId);
    const ended = metrics.jobSeconds.startTimer({ name: job });
    try {
      const handler = handlers[job] as Handler<JobName>;
      await forRequest(rows.length === 1 ? requestIds[0] : undefined, () =>
        handler(rows.map((row) => ({ ...row, payload: JOBS[job].payload.parse(row.payload) }))),
      );
    } catch (err) {
      ended({ outcome: 'failed' });
      log.error({ err, job, outboxIds, requestIds }, 'job failed');
      // One bad row must not hold back those batched with it.
      for (const row of rows) {
        if (rows.length > 1) await run([row]);
        else if ((await recordFailure(db, row, err)) === 'parked')
          log.error({ job, outboxIds, requestIds }, 'job parked');
      }
      return;
    }
    log.info({ job, requestIds, ms: Math.round(ended({ outcome: 'done' }) * 1000) }, 'job done');
    await db.query('delete from outbox where id = any($1)', [outboxIds]);
  };

  const rows = await db.query<Row>(
    `select id, school_id, payload, due_at, failures,
       coalesce(request_id, gen_random_uuid()) as request_id
     from outbox where id = any($1) and state = 'queued' order by id`,
    [rowIds],
  );
  if (rows.length > 0) await run(rows);
}
