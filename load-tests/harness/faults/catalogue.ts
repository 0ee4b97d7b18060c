import { setTimeout as pause } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { ownServers, type Rig } from '../rig/rig.js';
import type { Plan } from '../traffic/calls.js';
import type { Reply } from '../traffic/journal.js';
import { percentile, spread } from '../verify/timings.js';
import { poisonJob, stopMail } from './jobs.js';

const QUICK_MS = 1000;

interface Fault {
  name: string;
  title: string;
  /** Brings the fault about and ends it, after about `ms`. Gives the time for `check` to look at. */
  inflict: (rig: Rig, ms: number) => Promise<{ from: number; to: number } | undefined>;
  check?: (rig: Rig, during: Reply[], plan: Plan) => void;
  /** A mail may have been accepted by the server, and that fact lost. */
  mailMayRepeat?: boolean;
  /** How often a client tries a request, if more than once. */
  tries?: number;
}

/** Only what was stopped is started again, as a service manager would. The rest must find it by itself. */
const stopping =
  (name: string, signal: NodeJS.Signals): Fault['inflict'] =>
  async ({ supervisor }, ms) => {
    await supervisor.halt(name, signal);
    const from = Date.now();
    await pause(ms);
    const to = Date.now();
    await supervisor.resume(name);
    return { from, to };
  };

/** Again and again, so that jobs are lost at every stage of their way. */
const emptyRedis: Fault['inflict'] = async (rig, ms) => {
  const [redis, from] = [new Redis(ownServers(rig).redisUrl), Date.now()];
  while (Date.now() < from + ms) await Promise.all([redis.flushall(), pause(100)]);
  redis.disconnect();
  return { from, to: Date.now() };
};

const keepsSaving: Fault['check'] = ({ report }, during, plan) => {
  const saves = during.filter(({ call }) => plan.calls[call]?.method === 'PUT');
  const holds = saves.length > 0 && saves.every(({ status }) => status === 200);
  report.check('Marks kept saving meanwhile', holds, spread(saves.map((s) => s.at - s.sentAt)));
};

const refusesQuickly: Fault['check'] = ({ report }, during) => {
  // One that was sent just before PostgreSQL came back may have got through.
  const refused = during.filter(({ status }) => status !== 200);
  const statuses = [...new Set(refused.map(({ status }) => status))].join(', ');
  const times = during.map(({ sentAt, at }) => at - sentAt);
  report.check(
    'Requests got a quick 503 meanwhile',
    statuses === '503' && percentile(times, 95) <= QUICK_MS,
    `${statuses}: ${spread(times)}`,
  );
};

export const FAULTS: Fault[] = [
  {
    name: 'worker',
    title: 'kill -9 of a worker',
    inflict: stopping('worker-1', 'SIGKILL'),
    check: keepsSaving,
    mailMayRepeat: true,
  },
  {
    name: 'api',
    title: 'kill -9 of an API process',
    inflict: stopping('api-1', 'SIGKILL'),
    check: keepsSaving,
  },
  {
    name: 'redis-stopped',
    title: 'Redis stopped',
    inflict: stopping('redis', 'SIGTERM'),
    check: keepsSaving,
    mailMayRepeat: true,
  },
  {
    name: 'redis-emptied',
    title: 'Redis emptied',
    inflict: emptyRedis,
    check: keepsSaving,
    mailMayRepeat: true,
  },
  {
    name: 'postgres',
    title: 'PostgreSQL restarted',
    inflict: stopping('postgres', 'SIGINT'),
    check: refusesQuickly,
    mailMayRepeat: true,
    tries: 60,
  },
  { name: 'mail', title: 'The mail server down', inflict: stopMail, mailMayRepeat: true },
  { name: 'job', title: 'A job that always fails', inflict: poisonJob },
];
