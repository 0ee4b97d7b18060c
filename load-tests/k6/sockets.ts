// Keeps the sockets open until the harness stops it. In the process that makes the calls, its
// garbage collection would hold up their events, and so falsify the gaps between them.
import { SharedArray } from 'k6/data';
import exec from 'k6/execution';
import type { Options } from 'k6/options';
import { setTimeout } from 'k6/timers';
import { COMMON_OPTIONS, readInput } from './common.ts';
import { Dashboard } from './dashboard.ts';
import type { Listener, ScheduleSettings } from './protocol.ts';

const SOCKETS_PER_VU = 100;
const MS_BETWEEN_SOCKETS = 5;

const settings = readInput('settings') as ScheduleSettings;
const listeners = new SharedArray('listeners', () => readInput('listeners') as Listener[]);
const vus = Math.ceil(listeners.length / SOCKETS_PER_VU);

export const options: Options = {
  ...COMMON_OPTIONS,
  scenarios: {
    sockets: {
      executor: 'shared-iterations',
      maxDuration: `${settings.longestSeconds}s`,
      vus,
      iterations: vus,
    },
  },
};

/** The iteration lasts for as long as its sockets and timers do. */
export default function listen(): void {
  for (let index = exec.scenario.iterationInTest; index < listeners.length; index += vus) {
    const dashboard = new Dashboard(settings, index, listeners[index] as Listener);
    setTimeout(() => dashboard.connect(), index * MS_BETWEEN_SOCKETS);
  }
}
