import { spawn, type StdioOptions } from 'node:child_process';
import { closeSync, existsSync, fstatSync, openSync, readSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { lastLines } from './bootstrap/console.js';
import { recordPid } from './pid-files.js';

export interface Command {
  name: string;
  path: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd?: string;
  user?: { uid: number; gid: number };
  /** What goes to the console and not to the log. By default, nothing. */
  show?: 'errors' | 'everything';
}

export interface Ending {
  /** Null if a signal ended it, or it never started. */
  code: number | null;
  /** How it ended and the last that it logged, for a person to read. */
  account: string;
}

/** Runs a child in a process group of its own, so that Ctrl-C reaches only the launcher. */
export function runChild(folder: string, command: Command): Promise<Ending> {
  const { name, path, args, env, cwd, user, show } = command;
  const logFile = logFileOf(folder, name);
  if (existsSync(logFile)) renameSync(logFile, `${logFile}.previous`);
  const log = openSync(logFile, 'a');
  const stdio: StdioOptions =
    show === 'everything' ? 'inherit' : ['ignore', log, show === 'errors' ? 'inherit' : log];

  const child = spawn(path, args, { env, cwd, ...user, stdio, detached: true });
  closeSync(log);
  if (child.pid !== undefined) recordPid(folder, name, child.pid);

  return new Promise((resolve) => {
    child.on('error', (error) => {
      resolve({ code: null, account: `${name} could not start: ${error.message}` });
    });
    child.on('exit', (code, signal) => {
      const how = signal ?? `exit code ${String(code)}`;
      resolve({ code, account: `${name} stopped (${how}).${logEnding(folder, name)}` });
    });
  });
}

export function logEnding(folder: string, name: string): string {
  const file = logFileOf(folder, name);
  let fd: number | undefined;
  try {
    fd = openSync(file, 'r');
    // A log that has grown for months is too big to read whole.
    const buffer = Buffer.alloc(8192);
    const length = readSync(fd, buffer, { position: Math.max(0, fstatSync(fd).size - 8192) });
    return length ? ` The end of ${file}:\n${lastLines(buffer.toString('utf8', 0, length))}` : '';
  } catch {
    return '';
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

function logFileOf(folder: string, name: string): string {
  return join(folder, 'logs', `${name}.log`);
}
