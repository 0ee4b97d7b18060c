import { setTimeout as pause } from 'node:timers/promises';

/** Whether the condition came to hold in time. */
export async function within(
  seconds: number,
  condition: () => boolean | Promise<boolean>,
  everyMs = 200,
): Promise<boolean> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await condition())) {
    if (Date.now() > deadline) return false;
    await pause(everyMs);
  }
  return true;
}
