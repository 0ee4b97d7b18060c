import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { dayIn } from '#domain/days';
import { readConfig } from '#platform/config';
import { isRealDatabase, recordMode } from '#platform/service/database-mode';
import { createLog } from '#platform/log';
import { Platform } from '#platform/platform';
import { seedDemo } from '#core/operations/demo/seed';
import { startInbox } from '../api/src/operations/demo/inbox.js';
import { startApi } from '../api/src/start-api.js';
import { startWorker } from '../worker/src/start-worker.js';
import { connected } from './backups/tables.js';
import { TestClock } from './clock.js';
import { createDatabase } from './database.js';
import { freePort } from './ports.js';
import { eventually } from './wait.js';

/** A Wednesday, just after the bell, so that no test straddles midnight. */
export const MORNING = '2026-07-22T08:05:00+05:30';

/** A part of the product that a test can stop and start again. */
function switchable(start) {
  let running;
  return {
    async start() {
      running ??= await start();
    },
    async stop() {
      await running?.stop();
      running = undefined;
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;

/** The whole product on a database of its own: API, worker and a real SMTP inbox. */
export async function startApp({
  demo = false,
  now = MORNING,
  env = {},
  on = createDatabase,
} = {}) {
  const database = await on();
  const port = await freePort();
  // Demo mode, unless the database is one that the product would refuse it on.
  const demoMode = String(!(await connected(database.url, isRealDatabase)));
  const variables = {
    DATABASE_URL: database.url,
    REDIS_URL: process.env.TEST_REDIS_URL,
    REDIS_PREFIX: database.name,
    SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
    PORT: String(port),
    JWT_SECRET: randomBytes(32).toString('hex'),
    DEMO_MODE: demoMode,
    PRIVATE_INBOX: demoMode,
    ...env,
  };
  const config = readConfig(variables);
  const clock = new TestClock();
  clock.set(now);
  const logs: string[] = [];
  const log = createLog(config, 'test', {
    write(line) {
      logs.push(line);
      if (process.env.TEST_LOGS) process.stderr.write(line);
    },
  });

  const platform = await Platform.open(config, log, { clock });
  const { db } = platform;
  await recordMode(db, config.demoMode);
  if (demo) await db.transaction(seedDemo);
  const inbox = switchable(() => startInbox(platform));
  const worker = switchable(() => startWorker(platform));
  await inbox.start();
  await worker.start();
  const api = await startApi(platform, resolve(process.env.TEST_WEB_ROOT ?? 'dist/web'));

  /** Mail and SMS, newest first. */
  const mails = (to: string) =>
    db.query<{ subject: string; text: string; html: string }>(
      `select subject, text, html from inbox_mail
       where recipient = $1 and channel in ('mail', 'sms') order by position desc`,
      [to.toLowerCase()],
    );

  return {
    url: config.publicUrl,
    variables,
    platform,
    db,
    nest: api.nest,
    clock,
    logs,
    inbox,
    worker,
    mails,
    today: () => dayIn(clock.now(), 'Asia/Kolkata'),

    /** Waits for a mail to that address with such a subject, and gives the newest. */
    mailTo: (to: string, subject = /./) =>
      eventually(async () => {
        const mail = (await mails(to)).find((each) => subject.test(each.subject));
        if (!mail) throw new Error(`No mail to ${to} matches ${subject}`);
        return mail;
      }),

    /** Waits until every job that is due has been done. A failing job fails the wait. */
    async settled() {
      await platform.redis.publish(`${config.redisPrefix}:wake`, '').catch(() => undefined);
      await eventually(async () => {
        const rows = await db.query(
          'select job, state, last_error from outbox where due_at <= $1',
          [db.now],
        );
        if (rows.length > 0)
          throw new Error(`Jobs are not done: ${JSON.stringify(rows.slice(0, 5))}`);
      });
    },

    async stop() {
      await api.stop();
      await worker.stop();
      await inbox.stop();
      await platform.close();
      await database.drop();
    },
  };
}
