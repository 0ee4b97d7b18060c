import { Redis } from 'ioredis';
import { createDatabase } from '#testing/database';
import { freePort } from '#testing/ports';
import { privateRedis } from '#testing/redis-server';
import { useApp } from '#testing/use-app';
import { removeScratchFolders, scratchFolder } from '../../launcher/testing/scratch.js';
import { haazir } from '../../testing/haazir.js';

const app = useApp();
afterAll(removeScratchFolders);

async function doctor(change: NodeJS.ProcessEnv, ...args: string[]) {
  const { PATH, POSTGRES_BIN } = process.env;
  const env = { PATH, POSTGRES_BIN, BACKUP_DIR: scratchFolder(), ...app.variables, ...change };
  const { code, stdout, stderr } = await haazir(['doctor', ...args], env);
  expect(stderr).toBe('');
  const at = (level: string) =>
    stdout.split('\n').flatMap((line) => (line.startsWith(level) ? line.replace(/ +/g, ' ') : []));
  return { code, stdout, warnings: at('warning'), failures: at('failed') };
}

test('takes a bad address for a mistake in the arguments', async () => {
  expect(await haazir(['doctor', '--mail', 'nope'], {})).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"nope" is not an email address'),
  });
});

test('passes a sound set-up with its warnings, and sends the test mail', async () => {
  const real = { DEMO_MODE: 'false', PRIVATE_INBOX: 'false', SUPPORT_EMAIL: 'help@example.com' };
  expect(
    await doctor({ ...real, PUBLIC_URL: 'https://school.example' }, '--mail', 'ops@example.com'),
  ).toMatchObject({ code: 0, failures: [], warnings: [expect.stringContaining('TRUST_PROXY')] });
  await app.mailTo('ops@example.com', /test mail/);
});

test('reports each fault of the configuration', async () => {
  expect(await doctor({ PORT: 'eighty', SMTP_URL: '' })).toMatchObject({
    code: 1,
    failures: [expect.stringContaining('SMTP_URL'), expect.stringContaining('PORT')],
  });
});

test('reports every server that does not answer, and no password', async () => {
  const nowhere = `user:hunter2@127.0.0.1:${await freePort()}`;
  const { code, stdout, failures } = await doctor({
    DATABASE_URL: `postgres://${nowhere}/haazir`,
    REDIS_URL: `redis://${nowhere}`,
    SMTP_URL: `smtp://${nowhere}`,
    BACKUP_DIR: 'package.json/backups',
    POSTGRES_BIN: scratchFolder(),
  });
  expect(code).toBe(1);
  expect(failures).toEqual(
    [
      /DATABASE_URL: .*ECONNREFUSED/,
      /REDIS_URL: .*ECONNREFUSED/,
      /SMTP_URL: .*ECONNREFUSED/,
      /BACKUP_DIR: .*not a folder/,
      /Cannot run .*pg_dump/,
      /Cannot run .*pg_restore/,
      /Cannot run .*psql/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(stdout).not.toContain('hunter2');
});

test('reports an empty database, a newer one, and a Redis that evicts', async () => {
  const [empty, redis] = [await createDatabase({ migrated: false }), await privateRedis()];
  await redis.start();
  try {
    const client = new Redis(redis.url);
    await client
      .config('SET', 'maxmemory-policy', 'allkeys-lru')
      .finally(() => client.disconnect());
    await app.db.query(`insert into mikro_orm_migrations (name) values ('9999-future')`);
    expect(
      await Promise.all([doctor({ DATABASE_URL: empty.url, REDIS_URL: redis.url }), doctor({})]),
    ).toMatchObject([
      {
        code: 1,
        failures: [
          expect.stringContaining('haazir migrate'),
          expect.stringContaining('allkeys-lru'),
        ],
      },
      { code: 1, failures: [expect.stringContaining('The database is newer')] },
    ]);
  } finally {
    await redis.kill();
    await empty.drop();
  }
});
