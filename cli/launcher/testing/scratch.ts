import { mkdtempSync, rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

const folders: string[] = [];

/** Under /tmp and not TMPDIR, which may be closed to the user that root runs PostgreSQL as. */
export function scratchFolder(): string {
  const folder = mkdtempSync('/tmp/haazir-launcher-');
  folders.push(folder);
  return folder;
}

export function removeScratchFolders(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export async function until(condition: () => unknown, patience = 30_000): Promise<void> {
  const deadline = Date.now() + patience;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Still not true: ${String(condition)}`);
    await pause(25);
  }
}
