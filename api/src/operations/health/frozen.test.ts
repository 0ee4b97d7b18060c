import { readConfig } from '#platform/config';
import { Platform } from '#platform/platform';
import { Client } from '#testing/client';
import { freezable } from '#testing/freezable';
import { freePort } from '#testing/ports';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { startApi } from '../../start-api.js';

const app = useApp();
let postgres, redis, platform, api, url;

// A second API, with the time limits that `haazir api` has.
beforeAll(async () => {
  postgres = await freezable(app.variables.DATABASE_URL);
  redis = await freezable(app.variables.REDIS_URL);
  const config = readConfig({
    ...app.variables,
    ...{ DATABASE_URL: postgres.url, REDIS_URL: redis.url, PORT: String(await freePort()) },
  });
  platform = await Platform.open(config, app.platform.log, {
    clock: app.clock,
    workload: 'request',
  });
  api = await startApi(platform);
  url = config.publicUrl;
});
afterAll(async () => {
  await api.stop();
  await platform.close();
  for (const each of [postgres, redis]) each.close();
});

const ready = () => fetch(`${url}/api/health/ready`);
const through = ({ token }) => Object.assign(new Client({ ...app, url }), { token });

test('while PostgreSQL is frozen saves and health get a 503, and afterwards they work', async () => {
  const school = await createSchool(app);
  const pupil = await school.addPupil();
  const head = through(school.head);
  const save = () =>
    head.put(`/students/${pupil.id}/attendance/${app.today()}`, { status: 'present' });
  await Promise.all([ready(), ready(), ready()]);

  postgres.freeze();
  const replies = await Promise.all([save(), ready()]).finally(postgres.thaw);
  expect(replies.map(({ status }) => status)).toEqual([503, 503]);
  await eventually(async () => expect((await save()).status).toBe(200));
});

test('a statement that runs too long is ended by PostgreSQL, unless its transaction allows it', async () => {
  const [ended, allowed] = await Promise.allSettled([
    platform.db.query('select pg_sleep(60)'),
    platform.db.transaction(async (tx) => {
      await tx.allowSlowStatements();
      await tx.query('select pg_sleep(6.1)');
    }),
  ]);
  expect([ended.status, allowed.status]).toEqual(['rejected', 'fulfilled']);
  await eventually(async () =>
    expect(
      await app.db.query(
        `select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`,
      ),
    ).toEqual([]),
  );
});

test('health tells a frozen Redis from a working one', async () => {
  const health = async () => (await ready()).json();
  await eventually(async () => expect(await health()).toEqual({ status: 'ok', redis: 'up' }));
  redis.freeze();
  expect(await health().finally(redis.thaw)).toEqual({ status: 'ok', redis: 'down' });
});
