// Opens the sockets, then makes each call at its time. The harness stops it when it has seen enough.
import { sleep } from 'k6';
import { SharedArray } from 'k6/data';
import exec from 'k6/execution';
import http from 'k6/http';
import type { Options } from 'k6/options';
import { setTimeout } from 'k6/timers';
import { as, COMMON_OPTIONS, readInput, write } from './common.ts';
import { Dashboard } from './dashboard.ts';
import type { Call, Listener, ScheduleSettings } from './protocol.ts';

const SOCKETS_PER_VU = 100;

const settings = readInput('settings') as ScheduleSettings;
const calls = new SharedArray('calls', () => readInput('calls') as Call[]);
const listeners = new SharedArray('listeners', () => readInput('listeners') as Listener[]);
const socketVus = Math.ceil(listeners.length / SOCKETS_PER_VU);

const shared = {
  executor: 'shared-iterations',
  maxDuration: `${settings.longestSeconds}s`,
} as const;

export const options: Options = {
  ...COMMON_OPTIONS,
  scenarios: {
    calls: {
      ...shared,
      exec: 'call',
      vus: Math.min(settings.clients, calls.length),
      iterations: calls.length,
    },
    ...(socketVus > 0 && {
      sockets: { ...shared, exec: 'listen', vus: socketVus, iterations: socketVus },
    }),
  },
};

export function setup(): number {
  const at = Date.now() + settings.leadMs;
  write({ type: 'start', at });
  return at;
}

export function call(start: number): void {
  const index = exec.scenario.iterationInTest;
  const { at, method, path, token, body } = calls[index] as Call;
  sleep(Math.max(0, start + at - Date.now()) / 1000);
  for (let tries = 1; ; tries += 1) {
    const sentAt = Date.now();
    const { status } = http.request(method, `${settings.apiUrl}/api/v1${path}`, body, as(token));
    const last = status === 200 || tries === settings.tries;
    write({ type: 'reply', call: index, sentAt, at: Date.now(), status, last });
    if (last) return;
    sleep(1);
  }
}

/** The iteration lasts for as long as its sockets and timers do. */
export function listen(): void {
  for (let index = exec.scenario.iterationInTest; index < listeners.length; index += socketVus) {
    const dashboard = new Dashboard(settings, index, listeners[index] as Listener);
    setTimeout(() => dashboard.connect(), ((index / listeners.length) * settings.leadMs) / 2);
  }
}
