import { Registry } from '@prometheus-io/client';
import { Queue } from 'bullmq';
import { enqueue } from '#platform/outbox/enqueue';
import { connectRedis } from '#platform/redis';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { claimDueRows } from '#platform/outbox/claim';
import { startConsumers } from './consumers.js';
import { jobRunner } from './run-job.js';
import { eventually } from '#testing/wait';

const app = useApp();
let big, small;

beforeAll(async () => {
  await app.worker.stop();
  [big, small] = [await createSchool(app), await createSchool(app)];
});
beforeEach(() => app.db.query('delete from outbox'));

const add = (count, school, job, payload) =>
  app.db.transaction(async (tx) => {
    for (let i = 0; i < count; i++) enqueue(tx, school.id, job, payload);
  });
const rows = () =>
  app.db.query('select id, school_id, state, queued_as, payload from outbox order by id');
const queued = async () => (await rows()).filter(({ state }) => state === 'queued');

test("another school's alert, and the school's own staff's, do not wait behind 1,500 mails", async () => {
  await add(1500, big, 'alert-mail', { deliveryId: 'family' });
  expect(await claimDueRows(app.db)).toHaveLength(8);
  expect(await claimDueRows(app.db)).toEqual([]);

  await add(1, small, 'alert-mail', { deliveryId: 'neighbour' });
  await add(1, big, 'alert-mail', { deliveryId: 'head', lane: 'staff' });
  await claimDueRows(app.db);
  expect((await queued()).slice(8).map(({ payload }) => payload.deliveryId)).toEqual([
    'neighbour',
    'head',
  ]);

  const [done, ...rest] = await rows();
  await app.db.query('delete from outbox where id = $1', [done.id]);
  expect(await claimDueRows(app.db)).toMatchObject([{ id: rest[7].id }]);
});

test('a few comparisons of several schools share a job, and a long line is batched apart', async () => {
  const third = await createSchool(app);
  const payload = { classId: 'any', date: app.today() };
  for (const [count, school] of [
    [30, big],
    [2, small],
    [1, third],
  ])
    await add(count, school, 'compare', payload);
  await claimDueRows(app.db);
  const jobs = [...Map.groupBy(await queued(), ({ queuedAs }) => queuedAs).values()];
  expect(jobs.map((job) => [...new Set(job.map(({ schoolId }) => schoolId))])).toEqual([
    [big.id],
    [small.id, third.id],
  ]);
});

test("batches that wait for their school's turn leave the consumers to other schools", async () => {
  const { config, log } = app.platform;
  const connection = connectRedis(config, log, { maxRetriesPerRequest: null });
  const queue = new Queue('urgent', { connection, prefix: config.redisPrefix });
  for (const school of [...Array(10).fill(big), small]) {
    await add(6, school, 'compare', { classId: 'any', date: app.today() });
    const batch = await app.db.query(
      `update outbox set state = 'queued', queued_at = now(), queued_as = 'any'
       where state = 'pending' returning id`,
    );
    await queue.add('compare', { rowIds: batch.map(({ id }) => id) });
  }

  const lock = Promise.withResolvers();
  const began = [];
  const compare = async ([{ schoolId }]) => (began.push(schoolId), lock.promise);
  const consumers = startConsumers(app.platform, new Registry(), { compare }, () => undefined);
  try {
    await eventually(() => expect(began).toContain(small.id));
  } finally {
    lock.resolve();
    await consumers.stop();
    await queue.close();
    connection.disconnect();
  }
});

test('a job that crashes each worker is parked, and one that ran beside it is done', async () => {
  await add(1, big, 'alert-mail', { deliveryId: 'crashes' });
  await add(1, small, 'alert-mail', { deliveryId: 'innocent' });
  const ids = (await claimDueRows(app.db)).map(({ id }) => id).sort((a, b) => a - b);
  const sent = [];

  /** One worker's life. After its crash nothing that it has begun ever ends. Says if it crashed. */
  function live() {
    return new Promise((end) => {
      const never = new Promise(() => undefined);
      const begun = Promise.withResolvers();
      let hasCrashed = false;
      const run = jobRunner(app.platform, new Registry(), {
        async 'alert-mail'([{ payload }]) {
          if (payload.deliveryId === 'crashes') {
            hasCrashed = true;
            begun.resolve();
            await never;
          }
          if (hasCrashed) {
            end(true);
            await never;
          }
          sent.push(payload.deliveryId);
        },
      });
      void Promise.race([begun.promise, run('alert-mail', [ids[0]])])
        .then(() => {
          const beside = run('alert-mail', [ids[1]]);
          // As a suspect, the innocent job waits for its turn and never begins.
          return hasCrashed
            ? eventually(async () => expect(await runsOf(ids[1])).toBeGreaterThan(2))
            : beside;
        })
        .then(() => end(hasCrashed));
    });
  }
  const runsOf = async (id) =>
    (await app.db.query('select unfinished_runs from outbox where id = $1', [id]))[0]
      .unfinishedRuns;

  let crashes = 0;
  while (crashes < 20 && (await live())) crashes += 1;
  expect(crashes).toBe(5);
  expect(sent).toEqual(['innocent']);
  expect(await rows()).toMatchObject([{ id: ids[0], state: 'parked' }]);
});

test("a provider's Retry-After is obeyed", async () => {
  await add(1, big, 'alert-push', { deliveryId: 'busy' });
  const run = jobRunner(app.platform, new Registry(), {
    'alert-push': () => Promise.reject(Object.assign(new Error('Busy'), { retryAfterMs: 120_000 })),
  });
  await run(
    'alert-push',
    (await claimDueRows(app.db)).map(({ id }) => id),
  );
  app.clock.advance(60);
  expect(await claimDueRows(app.db)).toEqual([]);
  app.clock.advance(61);
  expect(await claimDueRows(app.db)).toHaveLength(1);
});
