import { existsSync } from 'node:fs';
import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { dirname } from 'node:path';
import type { Config } from '#platform/config';
import { appendChecksum } from './checksum.js';
import { BackupError, startProgram } from './postgres-programs.js';

export interface Target {
  id: string;
  file: string;
}

export function partialFile({ id, file }: Target): string {
  return `${file}.${id.slice(0, 8)}.partial`;
}

/** Dumps one snapshot of the database, and gives its size. The file appears whole or not at all. */
export async function writeDump(
  config: Config,
  target: Target,
  signal?: AbortSignal,
): Promise<number> {
  const { file } = target;
  if (existsSync(file)) throw new BackupError(`${file} exists already. Choose another name.`);
  const partial = partialFile(target);
  const handle = await create(partial);
  try {
    const { child, finished } = startProgram(
      config,
      'pg_dump',
      // Without --file, pg_dump can only append, and writes its index twice. Given the real name, it
      // might outlive this process and create the file again, readable by anyone.
      ['--format=custom', '--lock-wait-timeout=60s', '--file=/dev/stdout', '--no-sync'],
      { connect: true, stdout: handle.fd, signal },
    );
    // Compressing takes a whole core, which alerts may need.
    if (child.pid) giveWay(child.pid);
    await finished;
    await appendChecksum(partial);
    await handle.sync();
    await rename(partial, file);
    const folder = await open(dirname(file));
    await folder.sync().finally(() => folder.close());
    return (await handle.stat()).size;
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}

async function create(file: string): Promise<FileHandle> {
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    return await open(file, 'wx', 0o600);
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new BackupError(`Cannot write in the folder ${dirname(file)} (${code}).`);
  }
}

function giveWay(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended already, or has inherited a lower priority still.
  }
}
