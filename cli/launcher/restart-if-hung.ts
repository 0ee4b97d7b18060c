import { setTimeout as pause } from 'node:timers/promises';
import { recordedPid } from './pid-files.js';

/** A machine that wakes from sleep, or one busy moment, makes a single request time out. */
const SILENCES = 4;

/**
 * Kills the child when it has left several requests in a row unanswered, so that the supervisor
 * restarts it. Any answer will do: a child whose database is away gains nothing from a restart.
 */
export async function restartIfHung(
  folder: string,
  { name, url, patienceMs = 5000 }: { name: string; url: string; patienceMs?: number },
  signal: AbortSignal,
): Promise<void> {
  let silences = 0;
  while (!signal.aborted) {
    const pid = recordedPid(folder, name);
    const isSilent = await fetch(url, {
      method: 'HEAD',
      signal: AbortSignal.timeout(patienceMs),
    }).then(
      () => false,
      (error: unknown) => (error as Error).name === 'TimeoutError',
    );
    silences = isSilent ? silences + 1 : 0;
    if (!isSilent) await pause(patienceMs / 2, undefined, { ref: false });
    if (silences < SILENCES) continue;
    silences = 0;
    if (!pid || pid !== recordedPid(folder, name)) continue;
    console.error(`${name} has stopped answering.`);
    process.kill(-pid, 'SIGKILL');
  }
}
