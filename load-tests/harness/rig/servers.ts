import { answers, CLI } from '../../../cli/launcher/backend.js';
import { progress } from '../../../cli/launcher/bootstrap/console.js';
import type { Command } from '../../../cli/launcher/child.js';
import { secret } from '../../../cli/launcher/data-folder.js';
import type { Host } from '../../../cli/launcher/host.js';
import { freePort, LOOPBACK } from '../../../cli/launcher/ports.js';
import { startPostgres } from '../../../cli/launcher/servers/postgres.js';
import { startRedis } from '../../../cli/launcher/servers/redis.js';
import type { Supervisor } from '../../../cli/launcher/supervisor.js';
import type { Program } from '../../../cli/launcher/tools/programs.js';
import type { Options, Staging } from '../options.js';
import type { MailSink } from './mail-sink.js';
import { DRAIN_SECONDS, startNginx } from './nginx.js';

export interface Servers extends Staging {
  /** Null on a staging server, where the harness has no hand on them. */
  own: { redisUrl: string; apiUrls: string[]; sink: MailSink } | null;
}

export interface Setting {
  host: Host;
  supervisor: Supervisor;
  options: Options;
  reportFolder: string;
  sink: MailSink;
  /** With nginx there are two API processes and two workers, and otherwise one of each. */
  programs: Record<'postgres' | 'redis' | 'node', Program> & { nginx?: Program };
}

/** The product as in production: no demo mode, and the default durability, logging and rate limits. */
export async function startServers(setting: Setting): Promise<Servers> {
  const { host, supervisor, options, reportFolder, sink } = setting;
  const { postgres, redis, node, nginx } = setting.programs;
  progress('Starting throw-away servers');
  const [databaseUrl, redisUrl] = await Promise.all([
    startPostgres(host, supervisor, postgres, options.postgres),
    startRedis(host, supervisor, redis),
    sink.start(),
  ]);
  const jwtSecret = secret(host.dataFolder, 'jwt');
  // Nothing else of the user's environment, which may name a real database or SMS provider.
  const shared = {
    NODE_ENV: 'production',
    NODE_OPTIONS: host.env.LOAD_NODE_OPTIONS ?? host.env.NODE_OPTIONS,
    DATABASE_URL: databaseUrl,
    REDIS_URL: redisUrl,
    SMTP_URL: `smtp://${LOOPBACK}:${sink.port}`,
    JWT_SECRET: jwtSecret,
    ...(nginx && { TRUST_PROXY: LOOPBACK, DRAIN_SECONDS: `${DRAIN_SECONDS}` }),
  };
  const command = (name: string, task: string, env: NodeJS.ProcessEnv): Command => {
    const profile = ['--cpu-prof', `--cpu-prof-name=${name}.cpuprofile`];
    const args = [...(options.profile && name !== task ? profile : []), CLI, task];
    return { name, path: node.path, args, cwd: reportFolder, env: { ...shared, ...env } };
  };
  await supervisor.run(command('migrate', 'migrate', {}));

  const startPair = async (n: number): Promise<number> => {
    const [port, health] = [await freePort(), await freePort()];
    await Promise.all([
      supervisor.serve(command(`api-${n}`, 'api', { PORT: `${port}` }), () =>
        answers(LOOPBACK, port, '/api/health/ready'),
      ),
      supervisor.serve(command(`worker-${n}`, 'worker', { WORKER_HEALTH_PORT: `${health}` }), () =>
        answers(LOOPBACK, health, '/health'),
      ),
    ]);
    return port;
  };
  const ports = await Promise.all((nginx ? [1, 2] : [1]).map(startPair));
  const apiUrls = ports.map((port) => `http://${LOOPBACK}:${port}`);
  const apiUrl = nginx ? await startNginx(supervisor, nginx, ports) : apiUrls.join();
  return { apiUrl, databaseUrl, jwtSecret, own: { redisUrl, apiUrls, sink } };
}
