import { readFileSync } from 'node:fs';
import type { Description } from './commands/command.js';

export function version(): string {
  // From dist/cli.
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

export function overview(commands: Description[]): string {
  return [
    'Usage: haazir <command> [options]',
    columns(commands.map(({ name, argument, summary }) => [words(name, argument), summary])),
    '`haazir <command> --help` describes a command, and `haazir --version` names the release.\n' +
      'The exit code is 0 for success, 1 for a failure, and 2 for a mistake in the arguments.',
  ].join('\n\n');
}

export function usageOf({ name, argument, flags }: Description): string {
  return words('Usage: haazir', name, argument, flags && '[options]');
}

export function helpFor(command: Description): string {
  const { summary, details, flags = {} } = command;
  const options = Object.entries(flags).map(([name, flag]): [string, string] => [
    words(`--${name}`, flag.value),
    flag.summary,
  ]);
  const parts = [usageOf(command), `${summary}.`, details && wrap(details), columns(options)];
  return parts.filter(Boolean).join('\n\n');
}

function words(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function wrap(text: string): string {
  return text.replace(/(.{1,88})(?: +|$)/gm, '$1\n').replace(/\n(\n|$)/g, '$1');
}
