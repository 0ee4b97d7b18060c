import { jest } from '@jest/globals';
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { identify, isRunning } from './bootstrap/identity.js';
import { claimDataFolder } from './data-folder.js';
import { describeHost } from './host.js';
import { stopLeftovers } from './pid-files.js';
import { freePort } from './ports.js';
import { restartIfHung } from './restart-if-hung.js';
import { Supervisor } from './supervisor.js';
import { removeScratchFolders, scratchFolder, until } from './testing/scratch.js';

let folder: string;
let supervisor: Supervisor;
const IDLE = 'setInterval(() => {}, 1000)';
const child = (name: string, code: string) => ({
  name,
  path: process.execPath,
  args: ['--eval', code],
  cwd: folder,
  env: {},
});
const recorded = (name: string) => readFileSync(join(folder, 'pids', name), 'utf8');
const neverReady = () => Promise.reject(new Error('not yet'));

beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => undefined);
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  folder = scratchFolder();
  await claimDataFolder(describeHost({ HAAZIR_DATA_DIR: folder }, false));
  supervisor = new Supervisor(folder);
});
afterEach(async () => {
  await supervisor.stopAll();
  removeScratchFolders();
});

it('quotes the log of a child that dies before it is ready', async () => {
  const api = child('api', 'console.error("JWT_SECRET is too short"); process.exit(1)');
  await expect(supervisor.serve(api, neverReady)).rejects.toThrow(
    /api stopped \(exit code 1\).*api\.log:\n {2}JWT_SECRET is too short/,
  );
});

it('reports a program that is not there', async () => {
  const missing = { ...child('api', ''), path: join(folder, 'nothing') };
  await expect(supervisor.run(missing)).rejects.toThrow('api could not start');
});

it('hands back the exit code of a child', async () => {
  expect(await supervisor.exitCode(child('jest', 'process.exit(7)'))).toBe(7);
});

it('restarts a child that dies after it was ready', async () => {
  await supervisor.serve(child('worker', IDLE));
  const first = recorded('worker');

  process.kill(parseInt(first), 'SIGKILL');

  await until(() => recorded('worker') !== first);
  expect(isRunning(recorded('worker'))).toBe(true);
});

it('restarts a child that is frozen', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const serving = `http.createServer((_, reply) => reply.writeHead(503).end()).listen(${port}, '127.0.0.1')`;
  await supervisor.serve(child('worker', serving), () => fetch(url));
  const first = recorded('worker');

  process.kill(parseInt(first), 'SIGSTOP');
  void restartIfHung(folder, { name: 'worker', url, patienceMs: 100 }, supervisor.signal);

  await until(() => recorded('worker') !== first);
  expect(isRunning(first)).toBe(false);
});

it('gives up on a child that keeps dying', async () => {
  await supervisor.serve(child('worker', 'process.exit(3)'));
  await expect(supervisor.untilAborted()).rejects.toThrow('worker stopped (exit code 3)');
});

it('stops the database only after the processes that use it', async () => {
  const noteStop = (name: string, after: number) => `${IDLE};
    process.on('SIGINT', () => setTimeout(() => {
      fs.appendFileSync('order', '${name} ');
      process.exit();
    }, ${after}));
    fs.writeFileSync('${name}', '');`;
  await supervisor.serve(child('postgres', noteStop('postgres', 0)));
  await supervisor.serve(child('worker', noteStop('worker', 200)));
  await until(() => ['postgres', 'worker'].every((name) => existsSync(join(folder, name))));

  await supervisor.stopAll();

  expect(readFileSync(join(folder, 'order'), 'utf8')).toBe('worker postgres ');
});

it('leaves alone a process that has only inherited a recorded id', async () => {
  const stranger = spawn(process.execPath, ['--eval', IDLE], { detached: true });
  try {
    writeFileSync(join(folder, 'pids/api'), `${stranger.pid}-1-an-earlier-boot`);
    await stopLeftovers(folder);
    expect(identify(stranger.pid!)).toBeDefined();
  } finally {
    stranger.kill();
  }
});
