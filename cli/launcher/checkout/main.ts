// What the npm scripts do once the bootstrap has built the server. The checkout is the working folder.
import { spawnSync } from 'node:child_process';
import { haazir } from '../../haazir.js';
import { LaunchError } from '../bootstrap/console.js';
import { currentHost } from '../host.js';
import { prepareInstance } from '../instance.js';
import { start } from '../start.js';
import { envWithNode, nodeTool } from '../tools/catalogue.js';
import { provide } from '../tools/provide.js';
import { buildWeb } from './build-web.js';
import { checkInstall } from './check-install.js';
import { checkQueries } from './check-queries.js';
import { dev } from './dev.js';
import { runTests } from './run-tests.js';

const [script, ...args] = process.argv.slice(2);
const host = currentHost();

if (script === 'start') {
  const instance = await prepareInstance(host);
  await buildWeb(host, instance.node);
  await start(instance);
} else if (script === 'dev') {
  await dev(await prepareInstance(host));
} else if (script === 'test') {
  process.exitCode = await runTests(host, args);
} else if (script === 'queries') {
  process.exitCode = await checkQueries(host, args);
} else if (script === 'exec' && args[0]) {
  await execWithNode24(args[0], args.slice(1));
} else if (script === 'haazir') {
  if (args.join(' ') === 'start') await buildEverything();
  // Paths among the arguments are meant from where npm was run.
  process.chdir(host.env.INIT_CWD ?? '.');
  await haazir(args);
} else if (script === 'package') {
  await buildEverything();
} else if (script === 'check-install') {
  await checkInstall(host, args);
} else {
  throw new LaunchError(
    'Expected one of: start, dev, test [Jest options], queries,  haazir COMMAND, exec COMMAND, package, check-install.',
  );
}

async function buildEverything(): Promise<void> {
  const [node] = await provide(host, [nodeTool(host)]);
  await buildWeb(host, node);
}

async function execWithNode24(program: string, programArgs: string[]): Promise<void> {
  const [node] = await provide(host, [nodeTool(host)]);
  const env = envWithNode(host, node);
  const { status, error } = spawnSync(program, programArgs, { env, stdio: 'inherit' });
  if (error) throw new LaunchError(error.message);
  process.exitCode = status ?? 1;
}
