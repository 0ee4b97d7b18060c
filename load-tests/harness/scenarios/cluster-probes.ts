import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { ownServers, type Rig } from '../rig/rig.js';
import { DOMAIN, range } from '../seed/people.js';
import type { PlannedCall } from '../traffic/calls.js';
import { within } from '../wait.js';

const SIGN_IN_TRIES = 10;

/** 0 if nothing answers. */
async function statusOf(url: string, init?: RequestInit): Promise<number> {
  try {
    const reply = await fetch(url, { ...init, signal: AbortSignal.timeout(30_000) });
    await reply.arrayBuffer();
    return reply.status;
  } catch {
    return 0;
  }
}

export async function checkSharedLimits(rig: Rig): Promise<void> {
  const { apiUrls } = ownServers(rig);
  const body = JSON.stringify({
    email: `nobody@${DOMAIN}`,
    password: 'mistyped',
    userType: 'parent',
  });
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  const statuses = [];
  // Taking turns, neither process sees enough of these to refuse one by itself.
  for (const n of range(SIGN_IN_TRIES + 4)) {
    statuses.push(await statusOf(`${apiUrls[n % 2] ?? ''}/api/v1/auth/login`, init));
  }
  const firstRefused = statuses.indexOf(429);
  rig.report.check(
    'Rate limits are shared',
    firstRefused >= SIGN_IN_TRIES,
    `wrong passwords, at each process in turn: ${statuses.join(' ')}`,
  );
}

/**
 * nginx would hide a dropped request by trying the other process. So this one goes direct, and
 * holds back the end of its body until the process has stopped listening.
 */
export async function checkApiDrains(
  { supervisor, report }: Rig,
  name: string,
  url: string,
  { method, path, token, body = '' }: Omit<PlannedCall, 'at'>,
): Promise<void> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const slow = request(`${url}/api/v1${path}`, { method, headers, agent: false });
  const status = once(slow, 'response').then(
    ([reply]) => (reply as IncomingMessage).resume().statusCode,
    () => 0,
  );
  await new Promise((resolve) => slow.write(body.slice(0, 10), resolve));

  const ending = supervisor.halt(name, 'SIGTERM');
  const isReady = () => statusOf(`${url}/api/health/ready`);
  const gaveNotice = await within(10, async () => (await isReady()) === 503);
  await within(20, async () => (await isReady()) === 0);
  slow.end(body.slice(10));
  const [saved, { code }] = [await status, await ending];
  report.check(
    `${name} drains on SIGTERM`,
    gaveNotice && saved === 200 && code === 0,
    `${gaveNotice ? 'said' : 'never said'} it was not ready; a save under way got ${String(saved)}; exit code ${String(code)}`,
  );
}
