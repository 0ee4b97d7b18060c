import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Platform } from '#platform/platform';
import { BackupError } from '#core/operations/backups/postgres-programs';
import { Refusal } from '#platform/process/refusal';
import { backUp } from '../backups/back-up.js';
import { restoreBackup } from '../backups/restore-backup.js';

export interface RestoreFlags {
  overwrite?: true;
  ignoreJournal?: true;
}

export async function runBackup(platform: Platform, target = ''): Promise<undefined> {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => stopping.abort());
  }
  const { file, bytes } = await backUp(platform, target, stopping.signal).catch(refuse);
  console.log(`Wrote ${file} (${bytes.toLocaleString('en')} bytes)`);
}

export async function runRestore(
  platform: Platform,
  argument: string,
  flags: RestoreFlags,
): Promise<undefined> {
  const inFolder = resolve(platform.config.backupFolder ?? '.', argument);
  const file = !existsSync(argument) && existsSync(inFolder) ? inFolder : resolve(argument);
  const options = { overwrite: Boolean(flags.overwrite), useJournal: !flags.ignoreJournal };
  const { migrations, entries, notes } = await restoreBackup(platform, file, options).catch(refuse);
  console.log(`Restored ${file}`);
  if (migrations.length > 0) console.log(`Applied ${migrations.join(', ')}`);
  if (entries !== null && options.useJournal)
    console.log(`Entries of the journal that were applied again: ${entries}`);
  else {
    console.log(
      `The journal was ${options.useJournal ? 'not found' : 'ignored'}, so pupils erased, people removed ` +
        'and passwords changed since the backup are back as they were.',
    );
  }
  for (const note of notes) console.log(note);
  console.log("Everyone is signed out. Start Haazir, which then tells each school's staff.");
}

function refuse(error: unknown): never {
  throw error instanceof BackupError ? new Refusal(error.message) : error;
}
