// The entry point of a thread. It does one task at a time, on database connections of its own.
import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { pino } from 'pino';
import type { Config } from '#platform/config';
import { inLanguage } from '#platform/language';
import { describeError } from '#platform/log';
import { Platform } from '#platform/platform';
import { forRequest } from '#platform/request-id';
import { Problem } from '../http/problem.js';
import type { Order, Outcome } from './protocol.js';
import { TASKS } from './tasks.js';

/** Behind requests, but not so far that a busy machine starves it. */
const NICENESS = 3;

// Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole API.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), NICENESS));

let clockAheadMs = 0;
// Errors are logged by the API, with the request that they failed.
const { db } = await Platform.open(workerData as Config, pino({ enabled: false }), {
  clock: { now: () => new Date(Date.now() + clockAheadMs) },
  workload: 'heavy',
});

async function carryOut({ task, args, language, requestId }: Order): Promise<Outcome> {
  const run = TASKS[task as keyof typeof TASKS] as (...all: unknown[]) => Promise<unknown>;
  try {
    return {
      result: await inLanguage(language, () => forRequest(requestId, () => run(db, ...args))),
    };
  } catch (error) {
    return error instanceof Problem ? { problem: error.body } : { error: describeError(error) };
  }
}

parentPort?.on('message', (order: Order) => {
  ({ clockAheadMs } = order);
  void carryOut(order).then((outcome) => parentPort?.postMessage(outcome));
});
