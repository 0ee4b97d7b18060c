// Runs the built launcher on real servers. The steps follow one data folder through its life,
// because each start costs seconds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { freePort } from '#testing/ports';
import { withPostgres } from '#platform/with-postgres';
import { haazir } from '../testing/haazir.js';
import { isRunning } from './bootstrap/identity.js';
import { stopRecorded } from './pid-files.js';
import { LOOPBACK } from './ports.js';
import { removeScratchFolders, scratchFolder, until } from './testing/scratch.js';

const SLOW = 180_000;
const folder = scratchFolder();
const port = await freePort();
const launchers: ReturnType<typeof launch>[] = [];

const { HOME, XDG_CACHE_HOME, PATH, TEST_REDIS_BIN } = process.env;
const TOOLS = { HOME, XDG_CACHE_HOME, PATH: [PATH, dirname(TEST_REDIS_BIN!)].join(delimiter) };

function launch(env: NodeJS.ProcessEnv = {}, args = ['dist/cli/main.js', 'start']) {
  const child = spawn(process.execPath, args, {
    env: {
      ...TOOLS,
      HAAZIR_DATA_DIR: folder,
      PORT: `${port}`,
      MAIL_FROM: "St Mary's <office@example.com>",
      // Makes it stop by itself if this test is killed.
      npm_lifecycle_event: 'start',
      ...env,
    },
    detached: true,
  });
  const launcher = {
    child,
    output: '',
    exitCode: once(child, 'close').then(([code]) => code),
    async ready() {
      await until(() => this.output.includes('Ctrl-C') || child.exitCode !== null, SLOW);
      expect(this.output).toContain(`Haazir is running at http://localhost:${port}`);
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => (launcher.output += text));
  }
  launchers.push(launcher);
  return launcher;
}

/** Those of PostgreSQL, Redis, inbox, API and worker that are running. */
const children = () =>
  readdirSync(join(folder, 'pids'))
    .map((name) => readFileSync(join(folder, 'pids', name), 'utf8'))
    .filter(isRunning);

const signIn = () =>
  fetch(`http://${LOOPBACK}:${port}/api/v1/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...DEMO_ACCOUNTS.parent, userType: 'parent' }),
  });

async function sql(text: string) {
  const { DATABASE_URL } = parseEnv(readFileSync(join(folder, 'secrets/instance.env'), 'utf8'));
  let rows: unknown;
  await withPostgres(DATABASE_URL!, async (client) => ({ rows } = await client.query(text)));
  return rows;
}

afterAll(async () => {
  for (const { child } of launchers) child.kill('SIGTERM');
  await Promise.all(launchers.map(({ exitCode }) => exitCode));
  await stopRecorded(folder);
  removeScratchFolders();
}, SLOW);

let running: ReturnType<typeof launch>;

it('says that the port is busy, and starts nothing', async () => {
  const other = createServer().listen(port, LOOPBACK);
  await once(other, 'listening');
  const launcher = launch();
  const code = await launcher.exitCode;
  await once(other.close(), 'close');

  expect(code).toBe(1);
  expect(launcher.output).toContain(`Port ${port} is already in use`);
  expect(children()).toEqual([]);
});

it('names a given server that does not answer, but not its password', async () => {
  const launcher = launch({ REDIS_URL: `redis://:hunter2@${LOOPBACK}:${await freePort()}` });

  expect(await launcher.exitCode).toBe(1);
  expect(launcher.output).toMatch(/Cannot use REDIS_URL: .*ECONNREFUSED/);
  expect(launcher.output).not.toContain('hunter2');
});

it(
  'starts from an empty folder, and prints an account that can sign in',
  async () => {
    running = launch();
    await running.ready();

    expect(running.output).toContain(
      `${DEMO_ACCOUNTS.parent.email}  ${DEMO_ACCOUNTS.parent.password}`,
    );
    expect(running.output).toContain('/demo/inbox');
    expect((await signIn()).ok).toBe(true);
  },
  SLOW,
);

it('lends its settings to other commands, but not to one that names another database', async () => {
  const env = { HAAZIR_DATA_DIR: folder };
  const [ours, other] = await Promise.all([
    haazir(['doctor', '--mail', 'ops@example.com'], env),
    haazir(['migrate'], { ...env, DATABASE_URL: process.env.TEST_DATABASE_URL }),
  ]);

  expect(ours.stdout).toContain("a test mail from St Mary's <office@example.com>");
  expect(ours.stdout).toContain(`${folder}/backups can be written`);
  expect(ours.code).toBe(0);
  expect(other).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('REDIS_URL: is required'),
  });
});

it('refuses a second start on the same folder, and leaves the first alone', async () => {
  const before = children();
  const second = launch({ PORT: `${await freePort()}` });

  expect(await second.exitCode).toBe(1);
  expect(second.output).toContain(`already running on ${folder} (process ${running.child.pid})`);
  expect(children()).toEqual(before);
});

it(
  'recovers from kill -9 with its data and secrets',
  async () => {
    await sql("create table survivor as select 'हाज़िर' as word");
    const jwtSecret = readFileSync(join(folder, 'secrets/jwt'), 'utf8');
    running.child.kill('SIGKILL');
    await running.exitCode;
    const orphans = children();
    expect(orphans).toHaveLength(5);

    running = launch();
    await running.ready();

    expect(orphans.filter(isRunning)).toEqual([]);
    expect(await sql('select word from survivor')).toEqual([{ word: 'हाज़िर' }]);
    expect(readFileSync(join(folder, 'secrets/jwt'), 'utf8')).toBe(jwtSecret);
    expect((await signIn()).ok).toBe(true);
  },
  SLOW,
);

it('leaves no child after Ctrl-C, however often it is pressed', async () => {
  const before = children();
  expect(before).toHaveLength(5);

  running.child.kill('SIGINT');
  await until(() => running.output.includes('• Stopping\n'));
  running.child.kill('SIGINT');

  expect(await running.exitCode).toBe(0);
  expect(before.filter(isRunning)).toEqual([]);
  expect(readFileSync(join(folder, 'logs/postgres.log'), 'utf8')).toContain('is shut down');
});

it('starts the servers of a stopped instance for one command, and stops them again', async () => {
  const { code, stdout } = await haazir(['migrate'], { ...TOOLS, HAAZIR_DATA_DIR: folder });

  expect(stdout).toContain('Nothing to migrate');
  expect(code).toBe(0);
  expect(children()).toEqual([]);
});

it(
  'runs both projects of nest-cli.json for `npm run dev`, and leaves no process behind',
  async () => {
    const dev = launch({}, ['dist/cli/launcher/checkout/main.js', 'dev']);
    await dev.ready();
    expect((await signIn()).ok).toBe(true);
    const apiLog = () => readFileSync(join(folder, 'logs/api.log'), 'utf8');
    for (const output of [apiLog(), dev.output]) expect(output).toContain('in watch mode');
    await until(() => dev.output.includes('worker started'));
    const groups = children().map((identity) => parseInt(identity));

    dev.child.kill('SIGINT');

    expect(await dev.exitCode).toBe(0);
    expect(apiLog()).toContain('api draining');
    // Each child leads a process group, which also holds the API or worker that Nest started.
    for (const group of groups) expect(() => process.kill(-group, 0)).toThrow('ESRCH');
  },
  SLOW,
);
