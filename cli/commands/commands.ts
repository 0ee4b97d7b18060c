import { type Command, InvalidArgumentError, Option } from 'commander';
import { credentials } from '#contracts/accounts/accounts';
import { LANGUAGES } from '#domain/language';
import type { Platform } from '#platform/platform';
import { Refusal } from '#platform/process/refusal';
import type { Work } from '#core/operations/start-up/run-on-platform';
import { startBuilt } from '../launcher/start.js';
import type { RestoreFlags } from './backup-and-restore.js';
import { commandEnvironment } from './environment.js';
import type { TemplateFlags } from './templates.js';

// The work is imported on demand, so that help needs no Node 24, and each process loads only its own.
export function addCommands(program: Command): Command {
  program
    .command('start')
    .summary('Run the whole of Haazir, with a demo school, until Ctrl-C')
    .description(
      'Finds or installs Node 24, PostgreSQL and Redis, migrates, and runs the API and the worker ' +
        'at http://localhost:3000. PORT moves it, and HAAZIR_DATA_DIR says where its data is kept. ' +
        'DATABASE_URL, REDIS_URL and SMTP_URL name servers of your own. DEMO_MODE=false leaves out ' +
        'the demo, and needs SMTP_URL. Without DATABASE_URL, the other commands act on it.',
    )
    .action(startBuilt);

  program
    .command('api')
    .summary('Serve the API, the socket and the web app')
    .description(
      'Runs until SIGTERM, on HOST and PORT. Any number may share one PostgreSQL and Redis. ' +
        '/api/health/ready answers 200 once the database is reachable and migrated.',
    )
    .action(async () => (await import('../../api/src/main.js')).runApi(commandEnvironment()));

  program
    .command('worker')
    .summary('Compare marks, send alerts and mail, keep statistics')
    .description(
      'Waits until the database is reachable and migrated, then runs until SIGTERM. Any number ' +
        'may share one PostgreSQL and Redis. Without one, no alert is sent.',
    )
    .action(async () => (await import('../../worker/src/main.js')).runWorker(commandEnvironment()));

  program
    .command('migrate')
    .summary('Bring the database up to this release')
    .description('Safe to repeat, and to run from several processes at once: one does the work.')
    .action(() =>
      onPlatform('migrate', 'current-or-earlier', async ({ db }) => {
        const applied = await (await import('#platform/orm')).migrate(db.orm);
        console.log(applied.length > 0 ? `Applied ${applied.join(', ')}` : 'Nothing to migrate');
      }),
    );

  program
    .command('admin')
    .command('create')
    .argument('<email>', '', emailAddress)
    .summary('Create an admin, and print a generated password once')
    .description('Admins sign in at /admin, where they approve new schools.')
    .action((email: string) =>
      onPlatform('admin create', 'migrated', async (platform) =>
        (await import('./create-admin.js')).runAdminCreate(platform, email),
      ),
    );

  program
    .command('backup [file]')
    .summary('Write a consistent dump of the database, while Haazir runs')
    .description(
      'Without a file it goes into BACKUP_DIR, where it is kept for BACKUP_KEEP_DAYS. A file that ' +
        'you name must not exist yet, and is never removed. Needs pg_dump, in POSTGRES_BIN or on the PATH.',
    )
    .action((file?: string) =>
      onPlatform('backup', 'current-or-earlier', async (platform) =>
        (await import('./backup-and-restore.js')).runBackup(platform, file),
      ),
    );

  program
    .command('restore <file>')
    .summary('Load a backup into the database, all or nothing')
    .description(
      'The file is looked for here, and then in BACKUP_DIR. Stop every API and worker first. An ' +
        'older backup is brought up to this release. Everyone is signed out, and erasures, removals ' +
        'and password changes since the backup are applied again from the journal. Needs pg_restore ' +
        'and psql, in POSTGRES_BIN or on the PATH.',
    )
    .option('--overwrite', 'Replace the data that the database holds')
    .option(
      '--ignore-journal',
      'Also undo the erasures, removals and password changes since the backup',
    )
    .action((file: string, flags: RestoreFlags) =>
      onPlatform('restore', 'any', async (platform) =>
        (await import('./backup-and-restore.js')).runRestore(platform, file, flags),
      ),
    );

  program
    .command('doctor')
    .summary('Check the configuration, the servers, mail and backups')
    .description(
      'Prints one line for each finding, and changes nothing. The exit code is 1 if a check ' +
        'failed; a warning leaves it 0.',
    )
    .option('--mail <address>', 'Also send a test mail to this address', emailAddress)
    .action(async ({ mail }: { mail?: string }) => {
      process.exitCode = await (await import('./doctor/doctor.js')).doctor(mail);
    });

  program
    .command('templates')
    .summary('Print the WhatsApp and SMS templates to register')
    .description('In every language, from the code that sends them. It needs no configuration.')
    .addOption(new Option('--channel <name>', 'Only this one').choices(['whatsapp', 'sms']))
    .addOption(new Option('--language <code>', 'Only this one').choices(LANGUAGES))
    .addOption(
      new Option('--json', "WhatsApp's, one a line, as Meta's API takes them").conflicts('channel'),
    )
    .action(async (flags: TemplateFlags) => {
      console.log((await import('./templates.js')).listTemplates(flags));
    });

  program
    .command('demo')
    .command('reset')
    .summary('Put the demo school back as it was seeded')
    .description(
      'Demo mode only. Whatever was added to the demo school or changed in it is lost. Other ' +
        'schools are left alone.',
    )
    .action(() =>
      onPlatform('demo reset', 'migrated', async (platform) => {
        requireDemoMode(platform);
        await platform.db.transaction((await import('#core/operations/demo/reset')).resetDemo);
        console.log('The demo school is as it was seeded');
      }),
    );

  program
    .command('seed')
    .summary('Create the demo school, or bring it up to today')
    .description('Demo mode only. `haazir start` does this itself.')
    .action(() =>
      onPlatform('seed', 'migrated', async (platform) => {
        requireDemoMode(platform);
        await platform.db.transaction((await import('#core/operations/demo/seed')).seedDemo);
      }),
    );

  program
    .command('inbox')
    .summary("Receive the demo's mail")
    .description(
      'Needs PRIVATE_INBOX=true, and listens at SMTP_URL. `haazir start` runs one itself.',
    )
    .action(() =>
      onPlatform('inbox', 'awaited', async (platform) => {
        if (!platform.config.privateInbox) throw new Refusal('The inbox needs PRIVATE_INBOX=true');
        return (await import('../../api/src/operations/demo/inbox.js')).startInbox(platform);
      }),
    );

  return program;
}

async function onPlatform(
  name: string,
  database: Work['database'],
  run: Work['run'],
): Promise<void> {
  const { runOnPlatform } = await import('#core/operations/start-up/run-on-platform');
  await runOnPlatform({ name, database, run }, commandEnvironment());
}

function emailAddress(text: string): string {
  const email = credentials.email.safeParse(text).data;
  if (!email) throw new InvalidArgumentError(`"${text}" is not an email address.`);
  return email;
}

function requireDemoMode({ config }: Platform): void {
  if (!config.demoMode) throw new Refusal('The demo school needs DEMO_MODE=true');
}
