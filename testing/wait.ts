import { setTimeout } from 'node:timers/promises';

/** Polls until `check` stops throwing, and gives what it returned. */
export async function eventually<T>(check: () => T | Promise<T>, patienceMs = 30_000): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (let pause = 10; ; pause = Math.min(pause * 1.3, 100)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await setTimeout(pause);
    }
  }
}
