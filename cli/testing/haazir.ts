import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts the built command with only this environment, and a data folder on which nothing runs. */
export function startHaazir(args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, ['dist/cli/main.js', ...args], {
    env: { HAAZIR_DATA_DIR: '/nonexistent', HAAZIR_STOP_WITH_PARENT: 'true', ...env },
  });
  const said = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (said.stdout += text));
  child.stderr.on('data', (text) => (said.stderr += text));
  return { child, said, ended: once(child, 'close').then(([code]) => ({ code, ...said })) };
}

export const haazir = (args: string[], env?: NodeJS.ProcessEnv) => startHaazir(args, env).ended;
