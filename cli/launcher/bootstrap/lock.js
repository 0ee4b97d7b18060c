import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { progress } from './console.js';
import { identify, isRunning } from './identity.js';

const me = identify(process.pid) ?? `${process.pid}`;

/**
 * Takes a lock between processes, which ends with its holder however that ends. Each contender
 * leaves a claim before it looks for others, so two can both back off but never both win.
 * @param {string} folder
 * @param {number} patience How long to wait for the holder, in milliseconds.
 * @returns {Promise<number | undefined>} The holder's process id, if it did not let go in time.
 */
export async function lock(folder, patience) {
  mkdirSync(folder, { recursive: true });
  const deadline = Date.now() + patience;
  for (let attempt = 0; ; attempt++) {
    writeFileSync(join(folder, me), '');
    const others = readdirSync(folder).filter((claim) => claim !== me);
    const holder = others.find(isRunning);
    if (!holder) {
      for (const stale of others) rmSync(join(folder, stale), { force: true });
      return undefined;
    }
    unlock(folder);
    if (Date.now() >= deadline) return parseInt(holder);
    if (attempt === 5) progress(`Waiting for another Haazir (process ${parseInt(holder)})`);
    await pause(50 + Math.random() * 100);
  }
}

/** @param {string} folder */
function unlock(folder) {
  rmSync(join(folder, me), { force: true });
}

/**
 * @template T
 * @param {string} folder
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(folder, work) {
  await lock(folder, Infinity);
  try {
    return await work();
  } finally {
    unlock(folder);
  }
}
