#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { ConfigError, readConfig } from '#platform/config';
import { createLog } from '#platform/log';
import { Platform } from '#platform/platform';
import type { Command, Given } from './commands/command.js';
import { COMMANDS } from './commands/commands.js';
import { Refusal } from './commands/refusal.js';

// On a large machine V8 would let the heap grow to four times what is in use before collecting.
setFlagsFromString('--heap-growing-percent=40');

function usage(): string {
  const lines = COMMANDS.map(
    ({ name, argument, summary }) => `  ${`${name} ${argument ?? ''}`.padEnd(26)}${summary}`,
  );
  return ['Usage: haazir <command>', '', ...lines].join('\n');
}

function untilSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

async function run(command: Command, given: Given): Promise<void> {
  const config = readConfig();
  const platform = await Platform.open(config, createLog(config, command.name));
  try {
    const running = await command.run(platform, given);
    if (running) {
      await untilSignal();
      await running.stop();
    }
  } finally {
    await platform.close();
  }
}

async function main(args: string[]): Promise<number> {
  if (args.includes('--help')) {
    console.log(usage());
    return 0;
  }
  const command = COMMANDS.find(({ name }) => name.split(' ').every((word, i) => word === args[i]));
  if (!command) {
    console.error(usage());
    return 2;
  }
  try {
    const { values, positionals } = parseArgs({
      args: args.slice(command.name.split(' ').length),
      allowPositionals: true,
      options: Object.fromEntries(
        Object.entries(command.flags ?? {}).map(([name, { value }]) => [
          name,
          { type: value ? 'string' : 'boolean' },
        ]),
      ),
    });
    await run(command, { argument: positionals[0] ?? '', flags: values });
    return 0;
  } catch (error) {
    const expected = error instanceof ConfigError || error instanceof Refusal;
    const { message, code } = error as NodeJS.ErrnoException;
    console.error(expected ? message : `haazir ${command.name} failed: ${message || String(code)}`);
    return 1;
  }
}

process.exit(await main(process.argv.slice(2)));
