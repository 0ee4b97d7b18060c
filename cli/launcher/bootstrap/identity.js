import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/**
 * Names a running process by its id and start time. An id alone is not safe to keep in a file:
 * by the next start it may belong to somebody else's process. `parseInt` gives the id back.
 * @param {number} pid
 * @returns {string | undefined} Nothing if the process has ended, reaped or not.
 */
export function identify(pid) {
  try {
    const [state, ...started] = process.platform === 'linux' ? askProc(pid) : askPs(pid);
    return state?.startsWith('Z') ? undefined : [pid, ...started].join('-');
  } catch {
    return undefined;
  }
}

/**
 * @param {string} identity
 * @returns {boolean}
 */
export function isRunning(identity) {
  return identify(parseInt(identity)) === identity;
}

/** @param {number} pid */
function askProc(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The command's name comes first, in brackets, and may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, ticksSinceBoot] = [fields[0], fields[19]];
  return [state, ticksSinceBoot, readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()];
}

/** @param {number} pid */
function askPs(pid) {
  const env = { PATH: process.env.PATH, TZ: 'UTC' };
  return execFileSync('ps', ['-o', 'state=,lstart=', '-p', `${pid}`], { env, encoding: 'utf8' })
    .trim()
    .split(/\s+/);
}
