import { jest } from '@jest/globals';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../host.js';
import { removeScratchFolders, scratchFolder } from '../testing/scratch.js';
import { postgresTool, redisTool } from './catalogue.js';
import { chromiumTool } from './chromium.js';
import { provide } from './provide.js';

/** A machine whose PATH holds nothing but the shell scripts that a test puts there. */
function machine(isRoot: boolean) {
  const folder = scratchFolder();
  const [bin, calls] = [join(folder, 'bin'), join(folder, 'calls')];
  mkdirSync(bin);
  const host: Host = {
    isRoot,
    env: { PATH: bin },
    toolsFolder: join(folder, 'tools'),
    dataFolder: join(folder, 'data'),
  };
  const script = (name: string, body: string) =>
    writeFileSync(join(bin, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${body}\n`, { mode: 0o755 });
  return {
    host,
    bin,
    script,
    redis: (version: string) => script('redis-server', `echo Redis server v=${version}`),
    installer: (name: string, body: string) =>
      script(name, `echo ${name} "$@" >>${calls}\n${body}`),
    calls: () => (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n') : []),
  };
}

const putRedisIn = (bin: string, version: string) =>
  `mkdir -p ${bin}; printf '#!/bin/sh\\necho v=${version}' >${bin}/redis-server; chmod +x ${bin}/redis-server`;
const CONDA = putRedisIn('$4/bin', '8.8.0');

beforeEach(() => {
  jest.spyOn(console, 'log').mockImplementation(() => undefined);
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
});
afterEach(removeScratchFolders);

it('takes an installed program before it installs anything', async () => {
  const { host, bin, redis, installer, calls } = machine(true);
  redis('7.0.15');
  installer('micromamba', CONDA);

  expect(await provide(host, [redisTool(host), undefined])).toEqual([
    { path: join(bin, 'redis-server'), version: [7, 0] },
    undefined,
  ]);
  expect(calls()).toEqual([]);
});

it('prefers conda-forge to Debian, and installs only once', async () => {
  const { host, installer, calls } = machine(true);
  installer('conda', CONDA);
  installer('apt-get', '');

  await provide(host, [redisTool(host)]);
  const [program] = await provide(host, [redisTool(host)]);

  expect(program.path).toBe(join(host.toolsFolder, 'redis-server-8/bin/redis-server'));
  expect(calls()).toEqual([expect.stringMatching(/^conda create .*conda-forge redis-server=8$/)]);
});

it('falls back on Debian when conda fails, and says why it failed', async () => {
  const { host, bin, installer, calls } = machine(true);
  installer('mamba', 'echo no network; exit 1');
  installer('apt-get', putRedisIn(bin, '7.0.15'));

  const [program] = await provide(host, [redisTool(host)]);

  expect(program.version).toEqual([7, 0]);
  expect(calls().at(-1)).toMatch(/^apt-get install .* redis-server$/);
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining('no network'));
});

it('passes over a Redis too old for the queues', async () => {
  const { host, redis, installer } = machine(false);
  redis('5.0.14');
  installer('micromamba', CONDA);

  const [program] = await provide(host, [redisTool(host)]);

  expect(program.version).toEqual([8, 8]);
});

it('passes over a PostgreSQL of another major version than the data', () => {
  const { host, script } = machine(false);
  script('postgres', 'echo "postgres (PostgreSQL) 99.1"');
  script('initdb', '');

  expect(postgresTool(host, [99, 0]).find()?.version).toEqual([99, 1]);
  expect(postgresTool(host, [98, 0]).find()).toBeUndefined();
});

it('gives an ordinary user one command for everything that is missing', async () => {
  const { host, installer, calls } = machine(false);
  installer('apt-get', '');

  await expect(provide(host, [postgresTool(host, [99, 0]), redisTool(host)])).rejects.toThrow(
    '\n  sudo apt-get install postgresql-99 redis-server\n',
  );
  expect(calls()).toEqual([]);
});

it('uses the Chromium that was named, and no other in its place', () => {
  const { host, bin, script } = machine(false);
  script('chromium', 'echo Chromium 150.0');
  script('mine', 'echo Chromium 140.0');
  const named = (name: string) =>
    chromiumTool({ ...host, env: { ...host.env, CHROMIUM_PATH: join(bin, name) } });

  expect(named('mine').find()?.path).toBe(join(bin, 'mine'));
  expect(() => named('typo').find()).toThrow('CHROMIUM_PATH');
});
