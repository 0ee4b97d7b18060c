import { migrate } from '#platform/orm';
import type { Platform, Running } from '#platform/platform';
import { seedDemo } from '#use-cases/demo/seed';

/** A reason not to go on that needs no stack trace. */
export class Refusal extends Error {}

export interface Command {
  name: string;
  argument?: string;
  summary: string;
  /** What it returns runs until the process is told to stop. */
  run(platform: Platform, argument: string): Promise<Running | undefined>;
}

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
    run: async (platform) =>
      (await import('../../worker/src/start-worker.js')).startWorker(platform),
  },
  {
    name: 'inbox',
    summary: "Receive the demo's mail",
    run: async (platform) => {
      if (!platform.config.privateInbox) throw new Refusal('The inbox needs PRIVATE_INBOX=true');
      return (await import('../../api/src/demo/inbox.js')).startInbox(platform);
    },
  },
  {
    name: 'migrate',
    summary: 'Bring the database up to this release',
    run: async ({ db }) => {
      await migrate(db.orm);
    },
  },
  {
    name: 'seed',
    summary: 'Create the demo school, or bring it up to today',
    run: async ({ db, config }) => {
      if (!config.demoMode) throw new Refusal('The demo school needs DEMO_MODE=true');
      await db.transaction(seedDemo);
    },
  },
  {
    name: 'school approve',
    argument: '<email>',
    summary: "Let the school with that head's address into search, and let it message families",
    run: async ({ db }, email) => {
      const [school] = await db.query<{ name: string }>(
        `update school set approved_at = coalesce(approved_at, $2)
         from staff join account on account.id = staff.account_id
         where staff.school_id = school.id and staff.role = 'head'
           and account.email = lower($1) and account.email_confirmed_at is not null
         returning school.name`,
        [email, db.now],
      );
      if (!school) throw new Refusal(`No school has ${email} as its head's confirmed address`);
      console.log(`Approved ${school.name}`);
    },
  },
];
