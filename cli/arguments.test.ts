import { readFileSync } from 'node:fs';
import { readArguments } from './arguments.js';
import { haazir } from './testing/haazir.js';

const read = (line: string) => readArguments(line.split(' ').filter(Boolean));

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
])('`haazir %s` is listed, and has help of its own', (name) => {
  expect(read('--help')).toEqual({ text: expect.stringContaining(`\n  ${name} `) });
  const help = { text: expect.stringMatching(`^Usage: haazir ${name}.*\\n\\n.+\\n\\n.+`) };
  for (const line of [`${name} --help`, `${name} extra -h`, `help ${name}`]) {
    expect(read(line)).toEqual(help);
  }
});

test.each([
  ['', 'A command is needed'],
  ['strat', 'Unknown command "strat"'],
  ['admin remove', 'Unknown command "admin remove"'],
  ['admin create', 'Missing <email>'],
  ['admin create a@example.com b@example.com', 'Unexpected argument "b@example.com"'],
  ['migrate now', 'Unexpected argument "now"'],
  ['migrate --dry-run', 'Unknown option --dry-run'],
  ['migrate --constructor', 'Unknown option --constructor'],
  ['restore a.dump --overwrite=no', '--overwrite takes no value'],
  ['start -p 80', 'Unknown option -p'],
  ['doctor --mail', '--mail needs a value'],
  ['doctor --mail --quiet', '--mail needs a value'],
])('`haazir %s` is refused: %s', (line, cause) => {
  expect(() => read(line)).toThrow(cause);
});

test('an argument and a flag reach the command', () => {
  expect(read('admin create a@example.com')).toMatchObject({
    given: { argument: 'a@example.com' },
  });
  expect(read('doctor --mail a@example.com')).toMatchObject({
    given: { flags: { mail: 'a@example.com' } },
  });
});

test('with no configuration, help exits with 0, a mistake with 2 and a command with 1', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const lines = [['--version'], ['doctor', '--help'], ['migrate', '--force'], ['migrate']];
  expect(await Promise.all(lines.map((args) => haazir(args)))).toEqual([
    { code: 0, stdout: `${version}\n`, stderr: '' },
    { code: 0, stdout: expect.stringContaining('--mail <address>'), stderr: '' },
    { code: 2, stdout: '', stderr: expect.stringContaining('Unknown option --force') },
    { code: 1, stdout: '', stderr: expect.stringContaining('DATABASE_URL is not set') },
  ]);
});
