import type { Command } from './command.js';

export const BACKUP_COMMANDS: Command[] = [
  {
    name: 'backup',
    argument: '[file]',
    summary: 'Write a consistent dump of the database, while Haazir runs',
    details:
      'Without a file it goes into BACKUP_DIR, where it is kept for BACKUP_KEEP_DAYS. A file that ' +
      'you name must not exist yet, and is never removed. Needs pg_dump, in POSTGRES_BIN or on the PATH.',
    run: async (platform, given) => (await import('../backups/run.js')).runBackup(platform, given),
  },
  {
    name: 'restore',
    argument: '<file>',
    summary: 'Load a backup into the database, all or nothing',
    details:
      'The file is looked for here, and then in BACKUP_DIR. ' +
      'Stop every API and worker first. An older backup is brought up to this release, and messages that were ' +
      'due before now are not sent. Needs pg_restore and psql, in POSTGRES_BIN or on the PATH.',
    database: 'any',
    flags: { overwrite: { summary: 'Replace the data that the database holds' } },
    run: async (platform, given) => (await import('../backups/run.js')).runRestore(platform, given),
  },
];
