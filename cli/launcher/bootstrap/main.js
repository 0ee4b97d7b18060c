// The entry point of the npm scripts. A fresh clone has Node 20 and no compiler, so this folder
// is plain JavaScript without dependencies, and does only what the rest needs in order to load.
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { whenChanged } from './changes.js';
import { report } from './console.js';
import { readyForPackaging } from './packaging.js';
import { stopWithNpm } from './parent.js';
import { run } from './run.js';

stopWithNpm();
process.chdir(fileURLToPath(new URL('../../..', import.meta.url)));

if (process.argv[2] === 'package') readyForPackaging();

try {
  await whenChanged({
    name: 'Installing dependencies',
    inputs: ['package-lock.json'],
    output: 'node_modules/.package-lock.json',
    // `npm ci` empties node_modules, which would break an instance that is running from it.
    work: () =>
      run('npm', [
        ...(existsSync('node_modules') ? ['install', '--no-save'] : ['ci']),
        ...['--include=dev', '--no-audit', '--no-fund', '--loglevel=error'],
      ]),
  });

  const launcher = 'dist/cli/launcher/checkout/main.js';
  // The server does not compile while the types that `queries` writes are out of date.
  if (process.argv[2] !== 'queries' || !existsSync(launcher))
    await whenChanged({
      name: 'Building the server',
      inputs: [
        'api',
        'worker',
        'libs',
        'cli',
        'load-tests/harness',
        'nest-cli.json',
        'tsconfig.json',
        'package-lock.json',
      ],
      output: launcher,
      // The projects share tsconfig.json, so building the default one builds the whole server.
      work: () => run(process.execPath, ['node_modules/.bin/nest', 'build']),
    });

  const entry = process.argv[2] === 'load' ? 'dist/load-tests/harness/main.js' : launcher;
  await import(pathToFileURL(entry).href);
} catch (error) {
  report(error);
}
