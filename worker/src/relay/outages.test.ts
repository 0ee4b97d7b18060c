import { enqueue } from '#platform/outbox/enqueue';
import { startApp } from '#testing/app';
import { Client } from '#testing/client';
import { privateRedis } from '#testing/redis-server';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { eventually } from '#testing/wait';
import { lockClasses } from '#core/school/roster/lock-classes';
import { startWorker } from '../start-worker.js';

let redis, app, school, head, pupil, parent;

beforeAll(async () => {
  redis = await privateRedis();
  await redis.start();
  app = await startApp({ env: { REDIS_URL: redis.url } });
});
afterAll(async () => {
  await app.stop();
  await redis.kill();
});
beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
});

async function goMissing() {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
}

async function expectOneAlert() {
  expect(await parent.issuesOf(pupil)).toMatchObject([{ kind: 'missing' }]);
  expect((await app.mails(parent.email)).map((mail) => mail.subject)).toEqual([
    expect.stringMatching(/^Missing/),
  ]);
}

const issues = async () => (await head.must('GET', '/issues')).items;

test('marks saved while the worker is down raise their issue when it is back', async () => {
  await app.worker.stop();
  await goMissing();
  expect(await issues()).toEqual([]);
  await app.worker.start();
  await expectOneAlert();
});

test('with Redis down people sign in and save, sockets are told to refetch, and it all catches up', async () => {
  const dashboard = await listen(app, parent.token);
  await redis.kill();
  await new Client(app).signIn({ email: head.email, userType: 'school' });
  await goMissing();
  expect((await fetch(`${app.url}/api/health/ready`)).status).toBe(200);
  await eventually(() => expect(dashboard.stale()).toContain('*'));
  expect(await issues()).toEqual([]);

  await redis.start();
  await expectOneAlert();
  await eventually(async () => {
    const [, listeners] = await app.platform.redis.pubsub(
      'NUMSUB',
      `${app.variables.REDIS_PREFIX}:school:${school.id}`,
    );
    expect(listeners).toBe(1);
  });
  await head.correct(pupil, 'late');
  await eventually(() => expect(dashboard.issues().at(-1)).toMatchObject({ accountedFor: true }));
  dashboard.socket.close();
});

test('a Redis that hangs holds up no request', async () => {
  redis.pause();
  await new Client(app).signIn({ email: head.email, userType: 'school' });
  await goMissing();
  redis.resume();
  await expectOneAlert();
});

test('a worker that starts while Redis is down carries on when it is back', async () => {
  await redis.kill();
  await app.worker.stop();
  await app.worker.start();
  await goMissing();
  await redis.start();
  await expectOneAlert();
});

test('jobs that were waiting in Redis when it was lost are queued again', async () => {
  const busy = await school.addClass('6th', 'A');
  const queued = (count) =>
    eventually(async () =>
      expect(
        (await app.db.query(`select from outbox where state = 'queued'`)).length,
      ).toBeGreaterThanOrEqual(count),
    );

  await app.db.transaction(async (holder) => {
    // The lane's share of the consumers gets stuck behind this lock, so its other jobs stay pending.
    await lockClasses(holder, [busy]);
    for (const count of [1, 2]) {
      await app.db.transaction(async (tx) =>
        enqueue(tx, school.id, 'compare', { classId: busy, date: app.today() }),
      );
      await queued(count);
    }
    await goMissing();
    // As if the relay had handed them to Redis, and no consumer had taken them yet.
    await app.db.query(
      `update outbox set state = 'queued', queued_at = now(), queued_as = 'lost' where job = 'compare' and state = 'pending'`,
    );
    await queued(4);
    await redis.kill();
  });
  expect(await issues()).toEqual([]);
  await redis.start();
  await expectOneAlert();
});

test("another school's locked class holds up no alert that is batched with it", async () => {
  const other = await createSchool(app);
  await app.worker.stop();
  await other.head.mark(await other.addPupil(), 'present');
  await goMissing();
  await app.db.transaction(async (holder) => {
    await lockClasses(holder, [other.classId]);
    await app.worker.start();
    await app.mailTo(parent.email, /^Missing/);
  });
  await expectOneAlert();
});

test('two workers raise each issue and send each mail once', async () => {
  const second = await startWorker(app.platform);
  const families = await Promise.all(Array.from({ length: 9 }, () => school.addFamily()));
  await Promise.all(
    families.flatMap((each) => [
      each.parent.mark(each.pupil, 'present'),
      head.mark(each.pupil, 'absent'),
    ]),
  );
  for ({ pupil, parent } of families) await expectOneAlert();
  await second.stop();
});

test('a row that always fails is retried, then parked, and blocks none batched with it', async () => {
  await app.worker.stop();
  await app.db.transaction(async (tx) =>
    enqueue(tx, school.id, 'compare', { classId: 'no such id', date: app.today() }),
  );
  await goMissing();
  await app.worker.start();
  await app.mailTo(parent.email, /Missing/);

  await app.db.query(`update outbox set failures = 1000 where payload->>'classId' = 'no such id'`);
  await eventually(async () =>
    expect(await app.db.query('select state, last_error from outbox where failures > 0')).toEqual([
      { state: 'parked', lastError: 'invalid input syntax for type uuid: …' },
    ]),
  );
});
