import type { Params } from 'k6/http';
import type { Entry } from './protocol.ts';

declare const console: { log(line: string): void };

export function readInput(name: string): unknown {
  return JSON.parse(open(`${__ENV.INPUT ?? '.'}/${name}.json`));
}

export function write(entry: Entry): void {
  console.log(JSON.stringify(entry));
}

export function as(token: string): Params {
  return {
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    timeout: '30s',
  };
}

/** A tag for each URL would have k6 keep a time series for each pupil. */
export const COMMON_OPTIONS = { systemTags: ['status'], discardResponseBodies: true };
