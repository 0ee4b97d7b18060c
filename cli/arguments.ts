import { parseArgs } from 'node:util';
import type { Given, Listed } from './commands/command.js';
import { COMMANDS } from './commands/commands.js';
import { UsageError } from './commands/refusal.js';
import { helpFor, overview, usageOf, version } from './help.js';

type Asked = { text: string } | { command: Listed; given: Given };

const isHelp = (word?: string): boolean => word === '--help' || word === '-h';

export function readArguments(args: string[]): Asked {
  const [first, second] = args;
  if (first === '--version' || first === '-v') return { text: version() };
  if (first === 'help') return readArguments([...args.slice(1), '--help']);
  if (isHelp(first)) return { text: overview(COMMANDS) };

  const command = COMMANDS.find(({ name }) => name.split(' ').every((word, i) => word === args[i]));
  if (command) return readRest(command, args.slice(command.name.split(' ').length));

  if (first === undefined) throw new UsageError(`A command is needed.\n\n${overview(COMMANDS)}`);
  const family = COMMANDS.filter(({ name }) => name.startsWith(`${first} `));
  if (family.length > 0 && isHelp(second)) return { text: overview(family) };
  const [typed, choices] = family.length > 0 ? [args.slice(0, 2), family] : [[first], COMMANDS];
  throw new UsageError(`Unknown command "${typed.join(' ')}".\n\n${overview(choices)}`);
}

function readRest(command: Listed, args: string[]): Asked {
  const mistake = (cause: string): UsageError =>
    new UsageError(`${cause}\n${usageOf(command)}\nSee \`haazir ${command.name} --help\`.`);
  const flags = new Map(Object.entries(command.flags ?? {}));
  // Not strict, since its own messages do not speak of commands.
  const { values, positionals, tokens } = parseArgs({
    args,
    strict: false,
    tokens: true,
    options: Object.fromEntries(
      [...flags].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }]),
    ),
  });
  const options = tokens.filter((token) => token.kind === 'option');
  if (options.some(({ rawName, value }) => isHelp(rawName) || isHelp(value))) {
    return { text: helpFor(command) };
  }

  for (const { name, rawName, value, inlineValue } of options) {
    const flag = flags.get(name);
    if (!flag) throw mistake(`Unknown option ${rawName}.`);
    if (!flag.value && value !== undefined) throw mistake(`${rawName} takes no value.`);
    if (flag.value && (!value || (!inlineValue && value.startsWith('-')))) {
      throw mistake(`${rawName} needs a value.`);
    }
  }
  const [argument = ''] = positionals;
  const extra = positionals[command.argument ? 1 : 0];
  if (extra !== undefined) throw mistake(`Unexpected argument "${extra}".`);
  if (command.argument?.startsWith('<') && !argument) throw mistake(`Missing ${command.argument}.`);
  return { command, given: { argument, flags: values } };
}
