import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { addCommands } from './commands/commands.js';
import { createProgram } from './program.js';
import { haazir } from './testing/haazir.js';

/** Reads a command line, and stops where the command would begin its work. */
function read(line: string) {
  const result = { stdout: '', stderr: '', given: {} };
  const program = createProgram('1.2.3').configureOutput({
    writeOut: (text) => (result.stdout += text),
    writeErr: (text) => (result.stderr += text),
  });
  addCommands(program).hook('preAction', (_program, command) => {
    result.given = { args: command.processedArgs, flags: command.opts() };
    throw new CommanderError(0, 'test', 'Stopped before the work');
  });
  const words = line.split(' ').filter(Boolean);
  expect(() => program.parse(words, { from: 'user' })).toThrow(CommanderError);
  return result;
}

test.each([
  'start',
  'api',
  'worker',
  'migrate',
  'admin create',
  'demo reset',
  'backup',
  'restore',
  'doctor',
])('`haazir %s` is listed, and has help of its own', async (name) => {
  expect(read('--help').stdout).toContain(`\n  ${name} `);
  const stdout = expect.stringMatching(`^Usage: haazir ${name}.*\\n\\n.+\\n\\n.+`);
  expect(read(`${name} --help`)).toMatchObject({ stdout });
  expect(read(`${name} extra -h`)).toMatchObject({ stdout });
  expect(await haazir(['help', ...name.split(' ')])).toEqual({ code: 0, stdout, stderr: '' });
});

test.each([
  ['', 'Usage: haazir [options] [command]'],
  ['strat', "unknown command 'strat'"],
  ['admin remove', "unknown command 'remove'"],
  ['admin create', "missing required argument 'email'"],
  ['admin create nope', '"nope" is not an email address'],
  ['admin create a@example.com b@example.com', "too many arguments for 'create'"],
  ['migrate now', "too many arguments for 'migrate'"],
  ['migrate --dry-run', "unknown option '--dry-run'"],
  ['migrate --constructor', "unknown option '--constructor'"],
  ['restore a.dump --overwrite=no', "unknown option '--overwrite=no'"],
  ['start -p 80', "unknown option '-p'"],
  ['doctor --mail', "'--mail <address>' argument missing"],
  ['doctor --mail --quiet', '"--quiet" is not an email address'],
])('`haazir %s` is refused: %s', (line, cause) => {
  expect(read(line)).toEqual({ stdout: '', stderr: expect.stringContaining(cause), given: {} });
});

test.each([
  ['admin create a@example.com', { args: ['a@example.com'], flags: {} }],
  ['doctor --mail a@example.com', { args: [], flags: { mail: 'a@example.com' } }],
  ['restore a.dump --ignore-journal', { args: ['a.dump'], flags: { ignoreJournal: true } }],
])('the arguments and flags of `haazir %s` reach the command', (line, given) => {
  expect(read(line).given).toEqual(given);
});

test('with no configuration, help exits with 0, a mistake with 2 and a command with 1', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const lines = [['--version'], ['doctor', '--help'], ['migrate', '--force'], ['migrate']];
  expect(await Promise.all(lines.map((args) => haazir(args)))).toEqual([
    { code: 0, stdout: `${version}\n`, stderr: '' },
    { code: 0, stdout: expect.stringContaining('--mail <address>'), stderr: '' },
    { code: 2, stdout: '', stderr: expect.stringContaining("unknown option '--force'") },
    { code: 1, stdout: '', stderr: expect.stringContaining('DATABASE_URL is not set') },
  ]);
});
