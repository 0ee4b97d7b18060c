import { setImmediate } from 'node:timers/promises';

const TURN_MS = 8;
let turnBegan = performance.now();

/** Await this in every loop over a file's rows: it lets other requests run when a turn is up. */
export async function pace(): Promise<void> {
  if (performance.now() - turnBegan < TURN_MS) return;
  await setImmediate();
  turnBegan = performance.now();
}
