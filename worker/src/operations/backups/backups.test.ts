import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { signedInAdmin } from '#testing/admin';
import { MORNING } from '#testing/app';
import { useFolder, useWatchedPrograms } from '#testing/backups/programs';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { withBackupLock } from '#core/operations/backups/backup-lock';
import { lastGoodBackupAt } from '#core/operations/backups/last-good-backup';
import { takeBackup } from '#core/operations/backups/take-backup';
import { writeDump } from '#core/operations/backups/write-dump';
import { runBackups } from './schedule.js';

const scratch = useFolder();
const folder = join(scratch, 'backups');
const programs = useWatchedPrograms();
const app = useApp({ env: { BACKUP_DIR: folder, BACKUP_TIME: 'off', POSTGRES_BIN: programs.bin } });
let admin;

const configured = (changes) => ({
  ...app.platform,
  config: { ...app.platform.config, ...changes },
});
const listed = async () => (await admin.must('GET', '/admin/backups')).items;
const newestIs = (state: string) =>
  eventually(async () => {
    const [newest] = await listed();
    expect(newest?.state).toBe(state);
    return newest;
  });
/** A lock is given up just after its holder's last word. */
const take = (platform, order) =>
  eventually(async () => {
    const outcome = await withBackupLock(platform, () => takeBackup(platform, order).catch(String));
    expect(outcome).toBeDefined();
    return outcome;
  });

async function startHeldBackup() {
  programs.hold();
  await admin.must('POST', '/admin/backups');
  await eventually(() => expect(programs.arguments()).toMatch('--format=custom'));
}

beforeEach(async () => {
  app.clock.set(MORNING);
  admin = await signedInAdmin(app);
});

afterEach(async () => {
  programs.release();
  await app.worker.stop();
  await app.db.query('delete from backup');
  rmSync(folder, { recursive: true, force: true });
});

test("an admin's backup is audited, delays no alert, and appears only when it is whole", async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  expect(await lastGoodBackupAt(app.db)).toBeNull();
  await startHeldBackup();
  const running = await newestIs('running');
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.partial$/)]);
  expect((await admin.post('/admin/backups')).body.detail).toBe('A backup is already under way');

  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await app.mailTo(parent.email, /^Missing/);

  programs.release();
  const { file, bytes, at, kind } = await newestIs('done');
  expect([at, kind, readdirSync(folder)]).toEqual([running.at, 'admin', [basename(file)]]);
  expect([statSync(file).mode & 0o777, statSync(file).size]).toEqual([0o600, bytes]);
  expect(readFileSync(file, 'latin1')).toMatch(/^PGDMP/);
  expect(await lastGoodBackupAt(app.db)).toEqual(new Date(at));
  const audit = (await admin.must('GET', '/admin/audit')).items;
  expect(audit.filter(({ action }) => action === 'Asked for a backup')).toMatchObject([
    { admin: admin.email },
  ]);
});

test('a worker that is stopped leaves a failure on the list, and no file', async () => {
  await app.worker.start();
  await startHeldBackup();
  await app.worker.stop();
  expect(await listed()).toMatchObject([
    { state: 'failed', error: expect.stringMatching('stopped') },
  ]);
  expect(readdirSync(folder)).toEqual([]);
});

test('so does one that is killed, once the next backup has cleared up', async () => {
  // A process of its own is on the real clock, by which it prunes sign-ins.
  app.clock.reset();
  admin = await signedInAdmin(app);
  const env = { ...app.variables, PATH: process.env.PATH };
  const child = spawn(process.execPath, ['dist/cli/main.js', 'worker'], { env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  await startHeldBackup().finally(() => child.kill('SIGKILL'));
  await exited;
  expect((await newestIs('failed')).error).toMatch('stopped before it had finished');
  expect(readdirSync(folder)).toHaveLength(1);

  programs.release();
  const { file } = await take(app.platform, { kind: 'command' });
  expect(readdirSync(folder)).toEqual([basename(file)]);
});

test('a night has one backup, however many workers run and however late they start', async () => {
  async function countAt(time: string, changes = {}) {
    app.clock.set(`2026-08-${time}:00+05:30`);
    const platform = configured({ backupTime: '02:00', ...changes });
    await eventually(async () =>
      expect(await withBackupLock(platform, () => Promise.resolve(true))).toBe(true),
    );
    await Promise.allSettled([1, 2, 3].map(() => runBackups(platform)));
    return (await listed()).map(({ kind, state }) => `${kind} ${state}`).reverse();
  }
  const [done, failed] = ['nightly done', 'nightly failed'];
  expect(await countAt('01T02:00', { backupTime: null })).toEqual([]);
  expect(await countAt('01T02:00', { backupFolder: undefined })).toEqual([]);
  expect(await countAt('01T02:00')).toEqual([done]);
  expect(await countAt('02T01:50')).toEqual([done]);
  // Down for two nights.
  expect(await countAt('03T11:00')).toEqual([done, done]);
  expect(await countAt('04T02:00', { postgresBin: scratch })).toEqual([done, done, failed]);
  expect(await countAt('04T02:50')).toEqual([done, done, failed]);
  expect(await countAt('04T03:10')).toEqual([done, done, failed, done]);
});

test("retention takes old backups, but never the last good one or anybody else's file", async () => {
  app.clock.set('2026-09-01T02:00:00+05:30');
  const old = await take(app.platform, { kind: 'nightly' });
  const others = ['haazir-2020-01-01-0200-0123abcd.dump', 'named.dump'];
  writeFileSync(join(folder, others[0]), 'copied here from another server');
  await take(app.platform, { kind: 'command', file: join(folder, others[1]) });
  app.clock.set('2026-09-10T02:00:00+05:30');
  const recent = await take(app.platform, { kind: 'nightly' });

  app.clock.set('2026-12-01T02:00:00+05:30');
  await take(configured({ postgresBin: scratch }), { kind: 'nightly' });
  await take(app.platform, { kind: 'command', file: join(scratch, 'elsewhere.dump') });
  expect([old, recent].map(({ file }) => existsSync(file))).toEqual([true, true]);

  app.clock.set('2026-09-16T02:00:00+05:30');
  const newest = await take(app.platform, { kind: 'nightly' });
  expect(readdirSync(folder).sort()).toEqual(
    [...others, basename(recent.file), basename(newest.file)].sort(),
  );
});

test('a failure names its cause, and leaves what was there', async () => {
  const taken = join(scratch, 'taken');
  writeFileSync(taken, 'precious');
  const outdated = join(scratch, 'outdated');
  mkdirSync(outdated);
  // What pg_dump 15 says to a later server.
  const said = `pg_dump: error: aborting because of server version mismatch
pg_dump: detail: server version: 18.1; pg_dump version: 15.14 (Debian 15.14-0+deb12u1)`;
  writeFileSync(join(outdated, 'pg_dump'), `#!/bin/sh\necho '${said}' >&2; exit 1`, {
    mode: 0o755,
  });

  for (const [changes, file, error] of [
    [{ postgresBin: scratch }, undefined, `pg_dump was not found in ${scratch}. Install`],
    [
      { postgresBin: outdated },
      undefined,
      'pg_dump 15.14 is older than the server, PostgreSQL 18.1',
    ],
    [
      { backupFolder: join(taken, 'in') },
      undefined,
      `Cannot write in the folder ${taken}/in (ENOTDIR)`,
    ],
    [{ backupFolder: undefined }, undefined, 'BACKUP_DIR is not set'],
    [{}, taken, 'exists already'],
  ]) {
    await take(configured(changes), { kind: 'command', file });
    expect((await listed())[0]).toMatchObject({
      state: 'failed',
      error: expect.stringContaining(error),
    });
  }
  expect([readdirSync(folder), readFileSync(taken, 'utf8')]).toEqual([[], 'precious']);
  expect(await lastGoodBackupAt(app.db)).toBeNull();
});

test("the database's password is on no command line", async () => {
  const url = new URL(app.platform.config.databaseUrl);
  url.password ||= 'not-asked-for';
  const inQuery = Object.assign(new URL(url), { password: '', search: `password=${url.password}` });
  for (const [index, { href }] of [url, inQuery].entries()) {
    const file = join(folder, `${index}.dump`);
    await writeDump(configured({ databaseUrl: href }).config, { id: 'any', file });
    expect(programs.arguments()).toContain(url.pathname);
    expect(programs.arguments()).not.toContain(url.password);
  }
});

test('without a folder, the admin is told that backups are off', async () => {
  app.platform.config.backupFolder = undefined;
  expect(await admin.must('GET', '/admin/backups')).toMatchObject({
    enabled: false,
    nightlyAt: null,
  });
  expect((await admin.post('/admin/backups')).body).toMatchObject({
    status: 409,
    code: 'backups-off',
  });
  expect(await listed()).toEqual([]);
});
