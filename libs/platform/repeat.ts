import type { Log } from './log.js';
import type { Running } from './platform.js';

export interface Repeating extends Running {
  /** Runs the task as soon as it is not running, without waiting for the interval. */
  wake: () => void;
}

/** Runs a task now and then at intervals, never twice at once. A failure is logged. */
export function repeat(
  name: string,
  everyMs: number,
  log: Log,
  task: () => Promise<void>,
): Repeating {
  let stopped = false;
  let woken = false;
  let interrupt = (): void => undefined;

  const pause = (): Promise<void> =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, stopped || woken ? 0 : everyMs);
      interrupt = () => {
        clearTimeout(timer);
        resolve();
      };
    });

  const loop = async (): Promise<void> => {
    while (!stopped) {
      woken = false;
      await task().catch((err: unknown) => log.error({ err }, `${name} failed`));
      await pause();
    }
  };
  const finished = Promise.resolve().then(loop);

  return {
    wake: () => {
      woken = true;
      interrupt();
    },
    stop: async () => {
      stopped = true;
      interrupt();
      await finished;
    },
  };
}
