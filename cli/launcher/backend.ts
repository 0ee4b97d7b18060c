import { once } from 'node:events';
import { connect } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { progress } from './bootstrap/console.js';
import type { Command } from './child.js';
import { secret } from './data-folder.js';
import type { Instance } from './instance.js';
import { saveSettings } from './instance-env.js';
import { LOOPBACK, freePort } from './ports.js';
import { restartIfHung } from './restart-if-hung.js';
import { startPostgres } from './servers/postgres.js';
import { startRedis } from './servers/redis.js';
import type { Supervisor } from './supervisor.js';
import { envWithNode } from './tools/catalogue.js';

export const CLI = fileURLToPath(new URL('../main.js', import.meta.url));

export interface ApiOptions {
  address: string;
  port: number;
  /** Runs the API and the worker in another way than as `haazir api` and `haazir worker`. */
  runAs?: Record<'api' | 'worker', Pick<Command, 'args' | 'show'>>;
}

/** Starts the servers, brings the database up to date, then starts the inbox, API and worker. */
export async function startBackend(
  instance: Instance,
  supervisor: Supervisor,
  api: ApiOptions,
): Promise<void> {
  const { host, settings, node, postgres } = instance;
  const postgresBin = host.env.POSTGRES_BIN ?? (postgres && dirname(postgres.path));
  const [smtpPort, healthPort] = [await freePort(), await freePort()];
  const own = {
    ...(await startServers(instance, supervisor)),
    ...(settings.privateInbox && {
      SMTP_URL: `smtp://${LOOPBACK}:${smtpPort}`,
      PRIVATE_INBOX: 'true',
    }),
    HOST: api.address,
    PORT: `${api.port}`,
    PUBLIC_URL: settings.publicUrl,
    DEMO_MODE: `${settings.demo}`,
    JWT_SECRET: host.env.JWT_SECRET ?? secret(host.dataFolder, 'jwt'),
    WORKER_HEALTH_PORT: host.env.WORKER_HEALTH_PORT ?? `${healthPort}`,
    BACKUP_DIR: host.env.BACKUP_DIR
      ? resolve(host.env.INIT_CWD ?? '.', host.env.BACKUP_DIR)
      : join(host.dataFolder, 'backups'),
    ...(postgresBin && { POSTGRES_BIN: postgresBin }),
  };
  const env = { ...envWithNode(host, node), ...own };
  saveSettings(host.dataFolder, env);
  const task = (name: string): Command => ({ name, path: node.path, args: [CLI, name], env });
  const service = (name: 'api' | 'worker'): Command => ({ ...task(name), ...api.runAs?.[name] });

  progress('Migrating the database');
  await supervisor.run(task('migrate'));
  if (settings.demo) {
    progress('Preparing the demo');
    await supervisor.run(task('seed'));
  }

  progress('Starting the API and the worker');
  await Promise.all([
    settings.privateInbox && supervisor.serve(task('inbox'), () => accepts(smtpPort)),
    supervisor.serve(service('api'), () => answers(api.address, api.port, '/api/health/ready')),
    supervisor.serve(service('worker'), () => answers(LOOPBACK, env.WORKER_HEALTH_PORT, '/health')),
  ]);
  const worker = { name: 'worker', url: `http://${LOOPBACK}:${env.WORKER_HEALTH_PORT}/` };
  restartIfHung(host.dataFolder, worker, supervisor.signal).catch((error: unknown) => {
    supervisor.abort(error);
  });
}

export async function startServers(
  { host, postgres, redis }: Pick<Instance, 'host' | 'postgres' | 'redis'>,
  supervisor: Supervisor,
): Promise<NodeJS.ProcessEnv> {
  const names = [postgres && 'PostgreSQL', redis && 'Redis'].filter(Boolean);
  if (names.length > 0) progress(`Starting ${names.join(' and ')}`);
  const [databaseUrl, redisUrl] = await Promise.all([
    postgres && startPostgres(host, supervisor, postgres),
    redis && startRedis(host, supervisor, redis),
  ]);
  return {
    ...(databaseUrl && { DATABASE_URL: databaseUrl }),
    ...(redisUrl && { REDIS_URL: redisUrl }),
  };
}

export async function answers(address: string, port: number | string, path: string): Promise<void> {
  const url = `http://${address.includes(':') ? `[${address}]` : address}:${port}${path}`;
  const reply = await fetch(url, { signal: AbortSignal.timeout(5000) });
  await reply.arrayBuffer();
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}`);
}

async function accepts(port: number): Promise<void> {
  const socket = connect(port, LOOPBACK);
  await once(socket, 'data');
  await once(socket.end('QUIT\r\n').resume(), 'close');
}
