import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import pg from 'pg';
import { MIGRATION_LOCK } from '#platform/orm';
import { createDatabase } from '#testing/database';
import { freePort } from '#testing/ports';
import { eventually } from '#testing/wait';
import { haazir, startHaazir } from '../testing/haazir.js';

const SLOW = 90_000;
const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function prepare(options?: { migrated: boolean }) {
  const database = await createDatabase(options);
  const client = new pg.Client(database.url);
  await client.connect();
  cleanUps.push(database.drop, () => client.end());
  const env = {
    DATABASE_URL: database.url,
    REDIS_URL: process.env.TEST_REDIS_URL,
    REDIS_PREFIX: database.name,
    SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
    PORT: `${await freePort()}`,
    DEMO_MODE: 'true',
  };
  return { env, sql: async (text: string) => (await client.query(text)).rows };
}

function start(name: string, env: NodeJS.ProcessEnv) {
  const started = startHaazir([name], env);
  cleanUps.push(() => started.child.kill('SIGKILL') && started.ended);
  const logs = (text: string) =>
    eventually(() => expect(started.said.stdout).toContain(text), SLOW);
  return { ...started, logs };
}

const FROM_THE_FUTURE = `insert into mikro_orm_migrations (name) values ('9999-future')`;
const REFUSED = { code: 1, stderr: expect.stringMatching(/^The database is newer .*9999-future/) };

test('two processes migrate once, and the API and the worker wait for that', async () => {
  const { env, sql } = await prepare({ migrated: false });
  const ready = async () => (await fetch(`http://127.0.0.1:${env.PORT}/api/health/ready`)).status;
  const [api, worker] = [start('api', env), start('worker', env)];
  expect(await haazir(['admin', 'create', 'a@example.com'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Run `haazir migrate`'),
  });
  await api.logs('api started');
  for (const each of [api, worker]) await each.logs('Run `haazir migrate`');
  expect(await ready()).toBe(503);
  expect(worker.said.stdout).not.toContain('worker started');

  // Held until both are waiting for it, so that they do meet.
  await sql(`select pg_advisory_lock(${MIGRATION_LOCK}, 0)`);
  const migrations = [start('migrate', env), start('migrate', env)];
  const waiting = `select from pg_locks join pg_database d on d.oid = database
    where locktype = 'advisory' and not granted and datname = current_database()`;
  await eventually(async () => expect(await sql(waiting)).toHaveLength(2), SLOW);
  await sql('select pg_advisory_unlock_all()');
  const ends = await Promise.all(migrations.map(({ ended }) => ended));

  expect(ends.map(({ code }) => code)).toEqual([0, 0]);
  expect(ends.map(({ stdout }) => /^(Applied 0001|Nothing)/m.exec(stdout)?.[0]).sort()).toEqual([
    'Applied 0001',
    'Nothing',
  ]);
  expect(await sql('select from mikro_orm_migrations group by name having count(*) > 1')).toEqual(
    [],
  );
  expect(await ready()).toBe(200);
  await worker.logs('worker started');
  api.child.kill('SIGTERM');
  expect(await api.ended).toMatchObject({ code: 0, stderr: '' });
});

test('every process refuses a database of a later release', async () => {
  const { env, sql } = await prepare();
  await sql(FROM_THE_FUTURE);
  const ends = await Promise.all(
    ['api', 'worker', 'migrate'].map((name) => start(name, env).ended),
  );
  expect(ends).toMatchObject([REFUSED, REFUSED, REFUSED]);
});

const REAL = { DEMO_MODE: 'false', JWT_SECRET: '0123456789abcdef'.repeat(2) };
const NO_DEMO = { code: 1, stderr: expect.stringMatching(/^The database holds a real service/) };

test('demo mode is refused on the database of a real school, before and after its upgrade', async () => {
  const { env, sql } = await prepare({ migrated: false });
  await sql(readFileSync('testing/fixtures/releases/0.1.0/database.sql', 'utf8'));
  const migrations = () => sql('select from public.mikro_orm_migrations');
  const before = await migrations();
  expect(await haazir(['migrate'], env)).toMatchObject(NO_DEMO);
  expect(await migrations()).toEqual(before);

  expect(await haazir(['migrate'], { ...env, ...REAL })).toMatchObject({ code: 0 });
  const ends = await Promise.all(['seed', 'worker'].map((name) => start(name, env).ended));
  expect(ends).toMatchObject([NO_DEMO, NO_DEMO]);
  expect(await sql('select from public.account where is_demo')).toEqual([]);
});

test("a real server makes a demo's database real for good, and stops the demo", async () => {
  const { env, sql } = await prepare();
  await sql(`insert into account (id, email, name, user_type, password_hash, is_demo, created_at)
    values (gen_random_uuid(), 'admin@demo.example', 'Demo Admin', 'admin', 'public', true, now())`);
  const demo = start('inbox', { ...env, PRIVATE_INBOX: 'true' });
  await eventually(
    async () => expect(await sql('select from service_setting where is_demo')).toHaveLength(1),
    SLOW,
  );
  start('worker', { ...env, ...REAL });
  expect(await demo.ended).toMatchObject(NO_DEMO);
  expect(await sql('select from account where suspended_at is null')).toEqual([]);
});

test('while the database is away a command fails, and the API waits to see its release', async () => {
  const { env, sql } = await prepare();
  await sql(FROM_THE_FUTURE);
  const [real, away] = [new URL(env.DATABASE_URL), new URL(env.DATABASE_URL)];
  away.port = `${await freePort()}`;
  const api = start('api', { ...env, DATABASE_URL: away.href });
  expect(await haazir(['migrate'], { ...env, DATABASE_URL: away.href })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot use the database .*ECONNREFUSED/),
  });
  await api.logs('api started');

  const proxy = createServer((socket) => {
    pipeline(socket, connect(Number(real.port), real.hostname), socket, () => undefined);
  });
  await once(proxy.listen(Number(away.port), away.hostname), 'listening');
  cleanUps.push(() => proxy.close());
  expect(await api.ended).toMatchObject(REFUSED);
});
