// This may be running on Node 20, so whatever needs Node 24 is imported on demand.
import { ConfigError } from '#platform/config-error';
import { readArguments } from './arguments.js';
import type { Given, Listed } from './commands/command.js';
import { reasonOf, Refusal, UsageError } from './commands/refusal.js';
import { LaunchError } from './launcher/bootstrap/console.js';
import { stopWithParent } from './launcher/bootstrap/parent.js';
import { isOnNode24, runOnNode24 } from './launcher/on-node-24.js';
import { runWhileStopped } from './launcher/while-stopped.js';

/** Returns the exit code: 0 for success, 1 for a failure, 2 for a mistake in the arguments. */
export async function haazir(args: string[]): Promise<number> {
  let name = 'haazir';
  try {
    const asked = readArguments(args);
    if ('text' in asked) {
      console.log(asked.text);
      return 0;
    }
    name = `haazir ${asked.command.name}`;
    return await run(asked.command, asked.given, args);
  } catch (error) {
    const isWorded = [UsageError, ConfigError, Refusal, LaunchError].some(
      (kind) => error instanceof kind,
    );
    console.error(isWorded ? reasonOf(error) : `${name} failed: ${reasonOf(error)}`);
    return error instanceof UsageError ? 2 : 1;
  }
}

async function run(command: Listed, given: Given, args: string[]): Promise<number> {
  // Set by the copy of this command that an older Node runs, which cannot pass on a `kill -9`.
  if (process.env.HAAZIR_STOP_WITH_PARENT) stopWithParent();
  if ('main' in command && command.onAnyNode) return command.main(given);
  if (!isOnNode24()) return runOnNode24(args);
  if ('main' in command) return command.main(given);
  const code = command.database === 'awaited' ? undefined : await runWhileStopped(args);
  if (code !== undefined) return code;
  await (await import('./commands/on-platform.js')).runOnPlatform(command, given);
  return 0;
}
