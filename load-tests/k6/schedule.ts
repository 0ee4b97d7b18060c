// Makes each call at its time.
import { sleep } from 'k6';
import { SharedArray } from 'k6/data';
import exec from 'k6/execution';
import http from 'k6/http';
import type { Options } from 'k6/options';
import { as, COMMON_OPTIONS, readInput, write } from './common.ts';
import type { Call, ScheduleSettings } from './protocol.ts';

const settings = readInput('settings') as ScheduleSettings;
const calls = new SharedArray('calls', () => readInput('calls') as Call[]);

export const options: Options = {
  ...COMMON_OPTIONS,
  scenarios: {
    calls: {
      executor: 'shared-iterations',
      maxDuration: `${settings.longestSeconds}s`,
      vus: Math.min(settings.clients, calls.length),
      iterations: calls.length,
    },
  },
};

export function setup(): number {
  const at = Date.now() + 1000;
  write({ type: 'start', at });
  return at;
}

export default function call(start: number): void {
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
