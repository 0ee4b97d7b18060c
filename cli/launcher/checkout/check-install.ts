import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { answers } from '../backend.js';
import { LaunchError, progress } from '../bootstrap/console.js';
import { run } from '../bootstrap/run.js';
import type { Host } from '../host.js';
import { LOOPBACK, freePort } from '../ports.js';
import { supervise } from '../supervise.js';
import type { Supervisor } from '../supervisor.js';
import { doMainJob } from './main-job.js';
import { withoutSettings, withThrowAwayData } from './throw-away.js';

const WAYS = ['tarball', 'tarball-global', 'git', 'git-global'];
const NOT_FOR_USERS = /\.test\.|\/(testing|e2e|load-tests|checkout)\/|\.tsx?$/;

/** Installs Haazir outside the checkout in each way, on the Node that runs this, and uses it. */
export async function checkInstall(realHost: Host, asked: string[]): Promise<void> {
  const unknown = asked.find((way) => !WAYS.includes(way));
  if (unknown) throw new LaunchError(`"${unknown}" is none of: ${WAYS.join(', ')}.`);

  for (const way of asked.length > 0 ? asked : WAYS) {
    const isDone = await withThrowAwayData(realHost, async (host) => {
      progress(`${way}: installing on Node ${process.versions.node}`);
      const env = withoutSettings(host.env);
      const haazir = await install(way, join(host.dataFolder, 'installed'), env);
      return supervise(host, async (supervisor) => {
        progress(`${way}: starting`);
        await use(haazir, supervisor, env);
        return true;
      });
    });
    if (!isDone) throw new LaunchError('The check was interrupted.');
    progress(`${way}: passed`);
  }
}

/** Returns the path of the installed command. */
async function install(way: string, prefix: string, env: NodeJS.ProcessEnv): Promise<string> {
  mkdirSync(prefix);
  const source = way.startsWith('git') ? `git+${pathToFileURL('.').href}` : await pack(prefix, env);
  const isGlobal = way.endsWith('-global');
  const where = ['--prefix', prefix, ...(isGlobal ? ['--global'] : [])];
  await run('npm', ['install', ...where, '--no-audit', '--no-fund', source], { cwd: prefix, env });
  return join(prefix, isGlobal ? 'bin' : 'node_modules/.bin', 'haazir');
}

async function pack(folder: string, env: NodeJS.ProcessEnv): Promise<string> {
  await run('npm', ['pack', '--pack-destination', folder], { env });
  const tarball = join(folder, readdirSync(folder)[0] ?? '');
  const files = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).split('\n');
  const stray = files.find((file) => !file.includes('/node_modules/') && NOT_FOR_USERS.test(file));
  if (stray) throw new LaunchError(`The tarball should not hold ${stray}.`);
  return tarball;
}

async function use(path: string, supervisor: Supervisor, base: NodeJS.ProcessEnv): Promise<void> {
  const [cwd, port] = [supervisor.folder, await freePort()];
  const env = { ...base, HAAZIR_DATA_DIR: join(cwd, 'data') };
  const haazir = (...args: string[]): Promise<void> => run(path, args, { cwd, env });

  await supervisor.serve(
    { name: 'haazir', path, args: ['start'], cwd, env: { ...env, PORT: `${port}` } },
    () => answers(LOOPBACK, port, '/api/health/ready'),
  );
  await doMainJob(`http://${LOOPBACK}:${port}`);
  await haazir('doctor', '--mail', 'operator@example.com');
  await haazir('admin', 'create', 'operator@example.com');
  await haazir('demo', 'reset');

  const { code, account } = await supervisor.halt('haazir', 'SIGINT');
  if (code !== 0) throw new LaunchError(account);
}
