import { type JobName, JOBS } from '#platform/jobs';
import type { Platform } from '#platform/platform';
import { type FailedRow, recordFailure } from './failure.js';
import type { Handler, Handlers } from './handler.js';

interface Row extends FailedRow {
  schoolId: string | null;
  dueAt: Date;
}

/**
 * Runs the outbox rows that a queued job names. Retries are kept in the rows, not in BullMQ,
 * so that they outlive Redis.
 */
export async function runJob(
  platform: Platform,
  handlers: Handlers,
  job: JobName,
  rowIds: string[],
): Promise<void> {
  const { db, log } = platform;

  const run = async (rows: Row[]): Promise<void> => {
    const ids = rows.map(({ id }) => id);
    try {
      const handler = handlers[job] as Handler<JobName>;
      await handler(rows.map((row) => ({ ...row, payload: JOBS[job].payload.parse(row.payload) })));
    } catch (err) {
      log.error({ err, job, outboxIds: ids }, 'job failed');
      // One bad row must not hold back those batched with it.
      for (const row of rows) {
        if (rows.length > 1) await run([row]);
        else if ((await recordFailure(db, row, err)) === 'parked')
          log.error({ job, outboxIds: ids }, 'job parked');
      }
      return;
    }
    await db.query('delete from outbox where id = any($1)', [ids]);
    log.debug({ job, outboxIds: ids }, 'job done');
  };

  const rows = await db.query<Row>(
    `select id, school_id, payload, due_at, failures from outbox
     where id = any($1) and state = 'queued' order by id`,
    [rowIds],
  );
  if (rows.length > 0) await run(rows);
}
