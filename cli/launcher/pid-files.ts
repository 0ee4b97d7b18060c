import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { progress } from './bootstrap/console.js';
import { identify, isRunning } from './bootstrap/identity.js';

const GRACE_MS = 15_000;

/** Puts a child on record, so that it can be stopped even by a later launcher. */
export function recordPid(folder: string, name: string, pid: number): void {
  const identity = identify(pid);
  if (identity) writeFileSync(join(folder, 'pids', name), identity);
}

/** The id of the child of that name, while it runs. */
export function recordedPid(folder: string, name: string): number | undefined {
  const file = join(folder, 'pids', name);
  const identity = existsSync(file) && readFileSync(file, 'utf8');
  return identity && isRunning(identity) ? parseInt(identity) : undefined;
}

/** Stops the children on record: everything else first, then the servers that they use. */
export async function stopRecorded(folder: string): Promise<void> {
  const names = readdirSync(join(folder, 'pids'));
  const isServer = (name: string) => name === 'postgres' || name === 'redis';
  for (const wave of [names.filter((name) => !isServer(name)), names.filter(isServer)]) {
    await Promise.all(wave.map((name) => stop(join(folder, 'pids', name))));
  }
}

export async function stopLeftovers(folder: string): Promise<void> {
  if (readdirSync(join(folder, 'pids')).some((name) => recordedPid(folder, name))) {
    progress('Stopping what an earlier run left behind');
  }
  await stopRecorded(folder);
}

async function stop(file: string): Promise<void> {
  const identity = readFileSync(file, 'utf8');
  if (isRunning(identity)) {
    const deadline = Date.now() + GRACE_MS;
    // Not SIGTERM, on which PostgreSQL waits for every client to leave.
    signalGroup(identity, 'SIGINT');
    while (isRunning(identity) && Date.now() < deadline) await pause(25);
    signalGroup(identity, 'SIGKILL');
    while (isRunning(identity)) await pause(25);
  }
  rmSync(file);
}

function signalGroup(identity: string, signal: NodeJS.Signals): void {
  try {
    process.kill(-parseInt(identity), signal);
  } catch (error) {
    if (isRunning(identity)) throw error;
  }
}
