// This may be running on Node 20, so whatever needs Node 24 is imported on demand.
import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { ConfigError } from '#platform/config-error';
import { reasonOf, Refusal } from '#platform/process/refusal';
import { addCommands } from './commands/commands.js';
import { LaunchError } from './launcher/bootstrap/console.js';
import { stopWithParent } from './launcher/bootstrap/parent.js';
import { isOnNode24, runOnNode24 } from './launcher/on-node-24.js';
import { runWhileStopped } from './launcher/while-stopped.js';
import { createProgram, fullName } from './program.js';

/** Any other command starts the private servers of a stopped instance for as long as it runs. */
const NOT_WHILE_STOPPED = ['api', 'worker', 'inbox', 'doctor'];

/** Runs a command, and exits with 0 for success, 1 for a failure, 2 for a mistake in the arguments. */
export async function haazir(args: string[]): Promise<never> {
  // From dist/cli.
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  const program = addCommands(createProgram((JSON.parse(manifest) as { version: string }).version));
  let name = '';
  program.hook('preAction', async (_program, command) => {
    name = fullName(command);
    // Set by the copy of this command that an older Node runs, which cannot pass on a `kill -9`.
    if (process.env.HAAZIR_STOP_WITH_PARENT) stopWithParent();
    if (name === 'start') return;
    if (!isOnNode24()) process.exit(await runOnNode24(args));
    const code = NOT_WHILE_STOPPED.includes(name) ? undefined : await runWhileStopped(args);
    if (code !== undefined) process.exit(code);
  });
  try {
    // Commander's own `help` would read only the first word of `help admin create`.
    const words = args[0] === 'help' ? [...args.slice(1), '--help'] : args;
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    // Commander has already printed the help, the version or the mistake.
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
    const isWorded = [ConfigError, Refusal, LaunchError].some((kind) => error instanceof kind);
    console.error(isWorded ? reasonOf(error) : `haazir ${name} failed: ${reasonOf(error)}`);
    process.exit(1);
  }
  process.exit();
}
