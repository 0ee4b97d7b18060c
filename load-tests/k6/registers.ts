// Each client saves one new register after another, as fast as the server answers.
import exec from 'k6/execution';
import http from 'k6/http';
import type { Options } from 'k6/options';
import { as, COMMON_OPTIONS, readInput, write } from './common.ts';
import type { RegistersSettings } from './protocol.ts';

const { apiUrl, clients, seconds, first, days, classes } = readInput(
  'settings',
) as RegistersSettings;

export const options: Options = { ...COMMON_OPTIONS, vus: clients, duration: `${seconds}s` };

export default function saveRegister(): void {
  const call = first + exec.scenario.iterationInTest;
  const [taken, day] = [classes[call % classes.length], days[Math.floor(call / classes.length)]];
  if (!taken || !day) throw new Error('There are no unmarked days left');
  const url = `${apiUrl}/api/v1/classes/${taken.id}/registers/${day}`;
  const sentAt = Date.now();
  const { status } = http.put(url, taken.body, as(taken.token));
  write({ type: 'reply', call, sentAt, at: Date.now(), status, last: true });
}
