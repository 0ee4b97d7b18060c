import { migrate } from '#platform/orm';
import type { Platform, Running } from '#platform/platform';
import { seedDemo } from '#use-cases/demo/seed';
import { BACKUP_COMMANDS } from './backup-commands.js';
import type { Command } from './command.js';
import { Refusal } from './refusal.js';

// Servers are imported on demand, so that each process loads only its own.
export const COMMANDS: Command[] = [
  {
    name: 'api',
    summary: 'Serve the API, the socket and the web app',
    run: async (platform) => (await import('../../api/src/start-api.js')).startApi(platform),
  },
  {
    name: 'worker',
    summary: 'Compare marks, send alerts and mail, keep statistics',
    run: async (platform: Platform): Promise<Running> =>
      (await import('../../worker/src/start-worker.js')).startWorker(platform),
  },
  {
    name: 'inbox',
    summary: "Receive the demo's mail",
    run: async (platform: Platform): Promise<Running> => {
      if (!platform.config.privateInbox) throw new Refusal('The inbox needs PRIVATE_INBOX=true');
      return (await import('../../api/src/demo/inbox.js')).startInbox(platform);
    },
  },
  {
    name: 'migrate',
    summary: 'Bring the database up to this release',
    run: async ({ db }: Platform): Promise<undefined> => {
      await migrate(db.orm);
    },
  },
  {
    name: 'seed',
    summary: 'Create the demo school, or bring it up to today',
    run: async ({ db, config }: Platform): Promise<undefined> => {
      if (!config.demoMode) throw new Refusal('The demo school needs DEMO_MODE=true');
      await db.transaction(seedDemo);
    },
  },
  {
    name: 'admin create',
    argument: '<email>',
    summary: 'Create an admin, and print a generated password once',
    run: async (platform, { argument }) =>
      (await import('./create-admin.js')).run(platform, argument),
  },
  ...BACKUP_COMMANDS,
];
