import { Worker } from 'node:worker_threads';

// It counts its own ticks and not the time, so that a machine that wakes from sleep kills nothing.
const WATCH = `
  const { missed, tickMs, limit } = require('node:worker_threads').workerData;
  setInterval(() => {
    if (Atomics.add(missed, 0, 1) < limit) return;
    require('node:fs').writeSync(2, 'The process has hung, and ends so that it can be restarted.\\n');
    process.kill(process.pid, 'SIGKILL');
  }, tickMs);
`;

/**
 * Ends this process, from another thread, if its main thread is stuck for a minute. Compose and
 * service managers restart a process that has ended, but not one that is only unhealthy.
 */
export function endIfHung(tickMs = 1000): void {
  const missed = new Int32Array(new SharedArrayBuffer(4));
  new Worker(WATCH, {
    eval: true,
    execArgv: [],
    workerData: { missed, tickMs, limit: 60 },
  }).unref();
  setInterval(() => Atomics.store(missed, 0, 0), tickMs).unref();
}
