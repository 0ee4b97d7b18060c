import { type JobName, JOBS } from '#platform/jobs';
import { describeError } from '#platform/log';
import type { Platform } from '#platform/platform';
import { type Handler, type Handlers, MAX_FAILURES, retryDelayMs } from './handler.js';

interface Row {
  id: string;
  schoolId: string | null;
  payload: unknown;
  dueAt: Date;
  failures: number;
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
      for (const row of rows) await (rows.length > 1 ? run([row]) : retryLater(platform, row, err));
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

async function retryLater({ db }: Platform, row: Row, error: unknown): Promise<void> {
  const failures = row.failures + 1;
  await db.query(
    'update outbox set state = $2, failures = $3, run_at = $4, last_error = $5 where id = $1',
    [
      row.id,
      failures < MAX_FAILURES ? 'pending' : 'parked',
      failures,
      new Date(db.now.getTime() + retryDelayMs(failures)),
      describeError(error).message,
    ],
  );
}
