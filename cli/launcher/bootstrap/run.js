import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { LaunchError, lastLines } from './console.js';

/**
 * Runs an installer or a build to its end. Its output is shown only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (/** @type {string} */ text) => (output += text));
  }
  child.on('error', (error) => (output += error.message));

  // A terminal signals the child too, but `kill` reaches the launcher alone.
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    child.kill(signal);
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', passOn).once('SIGTERM', passOn);

  return new Promise((resolve, reject) => {
    child.on('close', (code) => {
      process.off('SIGINT', passOn).off('SIGTERM', passOn);
      const line = [basename(command), ...args].join(' ');
      if (code === 0) resolve();
      else reject(new LaunchError(`\`${line}\` failed:\n${lastLines(output)}`));
    });
  });
}
