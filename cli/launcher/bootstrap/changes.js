import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { progress } from './console.js';
import { withLock } from './lock.js';

/**
 * Does a slow step unless it has succeeded on the same inputs and its output is still there.
 * @param {{ name: string, inputs: string[], output: string, work: () => Promise<void> }} step
 * @param {string} [stamps] The folder that remembers each step's inputs.
 * @returns {Promise<void>}
 */
export function whenChanged({ name, inputs, output, work }, stamps = 'dist/.stamps') {
  return withLock(join(stamps, 'lock'), async () => {
    const stamp = join(stamps, name.toLowerCase().replace(/\W+/g, '-'));
    const current = createHash('sha256').update(inputs.flatMap(describe).join('\n')).digest('hex');
    if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;

    progress(name);
    rmSync(stamp, { force: true });
    await work();
    writeFileSync(stamp, current);
  });
}

/**
 * One line for each file at or under the path that a build could read.
 * @param {string} path
 * @returns {string[]}
 */
function describe(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && !/\.test\.tsx?$/.test(name))
    .flatMap((name) => describe(join(path, name)));
}
