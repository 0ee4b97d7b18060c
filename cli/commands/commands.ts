import type { Platform, Running } from '#platform/platform';
import type { Listed } from './command.js';
import { Refusal } from './refusal.js';

// The work is imported on demand, so that help needs no Node 24, and each process loads only its own.
export const COMMANDS: Listed[] = [
  {
    name: 'start',
    summary: 'Run the whole of Haazir, with a demo school, until Ctrl-C',
    details:
      'Finds or installs Node 24, PostgreSQL and Redis, migrates, and runs the API and the worker ' +
      'at http://localhost:3000. PORT moves it, and HAAZIR_DATA_DIR says where its data is kept. ' +
      'DATABASE_URL, REDIS_URL and SMTP_URL name servers of your own. DEMO_MODE=false leaves out ' +
      'the demo, and needs SMTP_URL. Without DATABASE_URL, the other commands act on it.',
    onAnyNode: true,
    async main(): Promise<number> {
      await (await import('../launcher/start.js')).startBuilt();
      return 0;
    },
  },
  {
    name: 'api',
    summary: 'Serve the API, the socket and the web app',
    details:
      'Runs until SIGTERM, on HOST and PORT. Any number may share one PostgreSQL and Redis. ' +
      '/api/health/ready answers 200 once the database is reachable and migrated.',
    database: 'awaited',
    workload: 'request',
    run: async (platform) => (await import('../../api/src/start-api.js')).startApi(platform),
  },
  {
    name: 'worker',
    summary: 'Compare marks, send alerts and mail, keep statistics',
    details:
      'Waits until the database is reachable and migrated, then runs until SIGTERM. Any number ' +
      'may share one PostgreSQL and Redis. Without one, no alert is sent.',
    database: 'awaited',
    workload: 'job',
    async run(platform: Platform): Promise<Running> {
      await (await import('./check-database.js')).untilMigrated(platform);
      return (await import('../../worker/src/start-worker.js')).startWorker(platform);
    },
  },
  {
    name: 'migrate',
    summary: 'Bring the database up to this release',
    details: 'Safe to repeat, and to run from several processes at once: one does the work.',
    async run({ db }: Platform): Promise<undefined> {
      const applied = await (await import('#platform/orm')).migrate(db.orm);
      console.log(applied.length > 0 ? `Applied ${applied.join(', ')}` : 'Nothing to migrate');
    },
  },
  {
    name: 'admin create',
    argument: '<email>',
    summary: 'Create an admin, and print a generated password once',
    details: 'Admins sign in at /admin, where they approve new schools.',
    database: 'migrated',
    run: async (platform, { argument }) =>
      (await import('./create-admin.js')).runAdminCreate(platform, argument),
  },
  {
    name: 'backup',
    argument: '[file]',
    summary: 'Write a consistent dump of the database, while Haazir runs',
    details:
      'Without a file it goes into BACKUP_DIR, where it is kept for BACKUP_KEEP_DAYS. A file that ' +
      'you name must not exist yet, and is never removed. Needs pg_dump, in POSTGRES_BIN or on the PATH.',
    run: async (platform, given) =>
      (await import('./backup-and-restore.js')).runBackup(platform, given),
  },
  {
    name: 'restore',
    argument: '<file>',
    summary: 'Load a backup into the database, all or nothing',
    details:
      'The file is looked for here, and then in BACKUP_DIR. ' +
      'Stop every API and worker first. An older backup is brought up to this release. Everyone is signed out, ' +
      'and erasures, removals and password changes since the backup are applied again from the journal. Needs pg_restore and psql, in POSTGRES_BIN or on the PATH.',
    database: 'any',
    flags: {
      overwrite: { summary: 'Replace the data that the database holds' },
      'ignore-journal': {
        summary: 'Also undo the erasures, removals and password changes since the backup',
      },
    },
    run: async (platform, given) =>
      (await import('./backup-and-restore.js')).runRestore(platform, given),
  },
  {
    name: 'doctor',
    summary: 'Check the configuration, the servers, mail and backups',
    details:
      'Prints one line for each finding, and changes nothing. The exit code is 1 if a check ' +
      'failed; a warning leaves it 0.',
    flags: { mail: { value: '<address>', summary: 'Also send a test mail to this address' } },
    main: async ({ flags }) =>
      (await import('./doctor/doctor.js')).doctor(flags.mail as string | undefined),
  },
  {
    name: 'demo reset',
    summary: 'Put the demo school back as it was seeded',
    details:
      'Demo mode only. Whatever was added to the demo school or changed in it is lost. Other ' +
      'schools are left alone.',
    database: 'migrated',
    async run(platform: Platform): Promise<undefined> {
      requireDemoMode(platform);
      await platform.db.transaction((await import('#core/operations/demo/reset')).resetDemo);
      console.log('The demo school is as it was seeded');
    },
  },
  {
    name: 'seed',
    summary: 'Create the demo school, or bring it up to today',
    details: 'Demo mode only. `haazir start` does this itself.',
    database: 'migrated',
    async run(platform: Platform): Promise<undefined> {
      requireDemoMode(platform);
      await platform.db.transaction((await import('#core/operations/demo/seed')).seedDemo);
    },
  },
  {
    name: 'inbox',
    summary: "Receive the demo's mail",
    details: 'Needs PRIVATE_INBOX=true, and listens at SMTP_URL. `haazir start` runs one itself.',
    database: 'awaited',
    async run(platform: Platform): Promise<Running> {
      if (!platform.config.privateInbox) throw new Refusal('The inbox needs PRIVATE_INBOX=true');
      return (await import('../../api/src/operations/demo/inbox.js')).startInbox(platform);
    },
  },
];

function requireDemoMode({ config }: Platform): void {
  if (!config.demoMode) throw new Refusal('The demo school needs DEMO_MODE=true');
}
