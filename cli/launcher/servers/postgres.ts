import { spawnSync } from 'node:child_process';
import {
  chownSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { withPostgres } from '#platform/with-postgres';
import { LaunchError } from '../bootstrap/console.js';
import type { Command } from '../child.js';
import { secret } from '../data-folder.js';
import { postgresUser, type Host } from '../host.js';
import { LOOPBACK, freePort } from '../ports.js';
import type { Supervisor } from '../supervisor.js';
import { parseVersion, type Program, type Version } from '../tools/programs.js';

const DATABASE = 'haazir';
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

export function postgresDataVersion(host: Host): Version | undefined {
  const file = join(host.dataFolder, 'postgres/data/PG_VERSION');
  return existsSync(file) ? parseVersion(readFileSync(file, 'utf8')) : undefined;
}

/** Starts the data folder's own PostgreSQL, and returns the superuser's URL of its database. */
export async function startPostgres(
  host: Host,
  supervisor: Supervisor,
  program: Program,
  extraSettings: string[] = [],
): Promise<string> {
  const cwd = prepareFolder(host);
  const password = secret(host.dataFolder, 'postgres');
  // Of the user's environment, PGDATA, PGPORT or an uninstalled locale could only do harm.
  const env = { PATH: host.env.PATH, LC_ALL: 'C' };
  const common = { cwd, env, user: postgresUser(host) };

  if (!postgresDataVersion(host)) {
    const path = join(dirname(program.path), 'initdb');
    await createCluster(supervisor, { ...common, path }, password);
  }
  // This folder is ours and nothing runs on it, but PostgreSQL would take a reused id for a rival.
  rmSync(join(cwd, 'data/postmaster.pid'), { force: true });

  const port = await freePort();
  const server = `postgres://postgres:${password}@${LOOPBACK}:${port}`;
  const settings = [
    `port=${port}`,
    `listen_addresses=${LOOPBACK}`,
    'unix_socket_directories=',
    // A refused statement would otherwise be logged with its names and addresses.
    'log_min_error_statement=panic',
    'log_error_verbosity=terse',
  ];
  const args = ['-D', 'data', ...[...settings, ...extraSettings].flatMap((each) => ['-c', each])];
  await supervisor.serve({ ...common, name: 'postgres', path: program.path, args }, () =>
    withPostgres(`${server}/postgres`, async (client) => {
      const found = await client.query('select from pg_database where datname = $1', [DATABASE]);
      if (!found.rowCount) await client.query(`create database ${DATABASE}`);
    }),
  );
  return `${server}/${DATABASE}`;
}

function prepareFolder(host: Host): string {
  const folder = join(host.dataFolder, 'postgres');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const user = postgresUser(host);
  if (!user) return folder;

  chownSync(folder, user.uid, user.gid);
  if (spawnSync('/bin/sh', ['-c', 'test -w "$0"', folder], user).status !== 0) {
    throw new LaunchError(
      `PostgreSQL refuses root, so it runs as "nobody", who cannot reach ${folder}.\n` +
        'Set HAAZIR_DATA_DIR to a folder whose parents anyone may enter, such as /srv/haazir.',
    );
  }
  return folder;
}

/** Builds the cluster under another name, so that an interrupted attempt is never taken for data. */
async function createCluster(
  supervisor: Supervisor,
  initdb: Pick<Command, 'path' | 'env' | 'user'> & { cwd: string },
  password: string,
): Promise<void> {
  const [draft, passwordFile] = [join(initdb.cwd, 'draft'), join(initdb.cwd, 'password')];
  rmSync(draft, { recursive: true, force: true });
  rmSync(passwordFile, { force: true });
  writeFileSync(passwordFile, password, { flag: 'wx', mode: 0o600 });
  if (initdb.user) chownSync(passwordFile, initdb.user.uid, initdb.user.gid);
  await supervisor.run({
    ...initdb,
    name: 'initdb',
    args: [
      ...['--pgdata=draft', '--encoding=UTF8', `--locale=${LOCALE}`],
      ...['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'],
    ],
  });
  rmSync(passwordFile);
  renameSync(draft, join(initdb.cwd, 'data'));
}
