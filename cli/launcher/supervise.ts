import { progress } from './bootstrap/console.js';
import type { Host } from './host.js';
import { Supervisor } from './supervisor.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Does the work, and stops every child afterwards, also on failure or Ctrl-C.
 * Returns nothing if it was asked to stop.
 */
export async function supervise<T>(
  host: Host,
  work: (supervisor: Supervisor) => Promise<T>,
): Promise<T | undefined> {
  const supervisor = new Supervisor(host.dataFolder);
  const askedToStop = Symbol('asked to stop');
  const stop = () => supervisor.abort(askedToStop);
  // These stay to the end, since npm passes on a Ctrl-C that the terminal has already delivered.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  // With the terminal or pipe gone, printing fails, and that must not cut the stopping short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  try {
    return await work(supervisor);
  } catch (error) {
    if (error !== askedToStop) throw error;
    progress('Stopping');
    return undefined;
  } finally {
    await supervisor.stopAll();
  }
}
