import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startApp } from '#testing/app';
import { POSTGRES_BIN, useFolder, useWatchedPrograms } from '#testing/backups/programs';
import { onPlatform, restoreInto, untilUnused } from '#testing/backups/restore';
import { fillTables } from '#testing/backups/scene';
import { connected, inOrder, readTables } from '#testing/backups/tables';
import { Client } from '#testing/client';
import { createDatabase } from '#testing/database';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { claimDataFolder } from '../launcher/data-folder.js';
import { describeHost } from '../launcher/host.js';
import { startPostgres } from '../launcher/servers/postgres.js';
import { Supervisor } from '../launcher/supervisor.js';
import { backUp } from './back-up.js';
import { restoreBackup } from './restore-backup.js';

const run = promisify(execFile);
const [folder, serverFolder] = [useFolder(), useFolder()];
const programs = useWatchedPrograms();
const app = useApp({ env: { POSTGRES_BIN: programs.bin, RATE_LIMITS: 'off' } });
const good = join(folder, 'good.dump');
const databases = [];
let scene;

async function newDatabase(options?) {
  const database = await createDatabase(options);
  databases.push(database);
  return database.url;
}

const tablesAt = (url: string) => connected(url, readTables);
const query = (url: string, text: string) => connected(url, (client) => client.query(text));
const restore = (databaseUrl: string, file: string, options?) =>
  restoreInto(app, { databaseUrl }, file, options);

beforeAll(async () => {
  scene = await fillTables(app);
  await backUp(app.platform, good);
});

afterAll(() => Promise.all(databases.map((each) => each.drop())));

test('a backup taken under writes restores into a new server, with every table as it was', async () => {
  const host = describeHost(
    { PATH: process.env.PATH, HAAZIR_DATA_DIR: serverFolder },
    process.getuid() === 0,
  );
  await claimDataFolder(host);
  const supervisor = new Supervisor(serverFolder);
  const file = join(folder, 'busy.dump');
  const { school } = scene;

  let [writes, writing] = [0, true];
  const writers = [
    (turn) =>
      school.head.must('POST', '/students', { name: `Pupil ${turn}`, classId: school.classId }),
    async () => {
      const { parent, pupil } = await school.addFamily();
      await parent.mark(pupil, 'absent');
      await parent.correct(pupil, 'present');
    },
  ].map(async (write) => {
    for (let turn = 0; writing; turn++, writes++) await write(turn);
  });
  let dumped;
  try {
    // The test and pg_dump share one snapshot, so the test knows just what the dump should hold.
    dumped = await connected(app.variables.DATABASE_URL, async (client) => {
      programs.hold();
      const backup = backUp(app.platform, file);
      await eventually(() =>
        expect([programs.arguments() !== '', writes > 4]).toEqual([true, true]),
      );
      await client.query('begin isolation level repeatable read');
      const { rows } = await client.query('select pg_export_snapshot() as id');
      const writesBefore = writes;
      await eventually(() => expect(writes).toBeGreaterThan(writesBefore + 4));
      programs.addFlags(`--snapshot=${rows[0].id}`);
      programs.release();
      await backup;
      return readTables(client);
    });
  } finally {
    writing = false;
    programs.addFlags('');
    await Promise.all(writers);
  }
  expect(await tablesAt(app.variables.DATABASE_URL)).not.toEqual(dumped);

  try {
    const postgres = { path: join(POSTGRES_BIN, 'postgres'), version: [0, 0] };
    const url = await startPostgres(host, supervisor, postgres, ['fsync=off']);
    expect((await restore(url, file)).migrations).toEqual([]);

    const restored = await tablesAt(url);
    const isNews = (row) => (row.content?.type ?? row.text).match(/^(restored|Haazir has lost)/);
    const jobs = ({ outbox }) =>
      inOrder(
        outbox
          .filter(({ job }) => job === 'ladder-step' || job === 'recount')
          .map(({ id, payload, due_at }) => [id, payload, due_at]),
      );
    // Apart from what tells the staff, and when each school's registers are next chased.
    const lasting = (tables) => ({
      ...tables,
      outbox: jobs(tables),
      delivery: tables.delivery.filter((row) => !isNews(row)),
      notification: tables.notification.filter((row) => !isNews(row)),
      school: tables.school.map((row) => ({ ...row, morning_due_at: 0, morning_done_at: 0 })),
      journal: tables.journal.filter(({ kind }) => kind !== 'push_subscription'),
    });
    expect(lasting(restored)).toEqual({
      ...lasting(dumped),
      ...{ session: [], refresh_token: [], push_subscription: [], mail_token: [], invitation: [] },
      mobile_code: [],
      // Staff are told afresh of anyone who has not been handed over.
      closing_chase: [],
      // Our calls have ended, and the office is to ring the missing child's family.
      delivery: lasting(dumped).delivery.map((row) => ({ ...row, call_deadline: null })),
      issue: [{ ...dumped.issue[0], ringing: null, call_listed_at: expect.any(String) }],
      // The dump saw itself running.
      backup: dumped.backup.map((row) => ({ ...row, state: 'done', bytes: expect.any(Number) })),
    });
    expect(Object.values(restored).filter((rows) => rows.length > 0).length).toBeGreaterThan(30);

    // What one request writes is there whole, or not at all.
    const halves = await query(
      url,
      `select id from student where name like 'Pupil %' and id not in (select student_id from enrolment)
       union all
       select student_id from mark m
       where side = 'parent' and student_id <> '${scene.pupil.id}'
         and (status = 'present') <> exists (select from mark_history where student_id = m.student_id)`,
    );
    expect(halves.rows).toEqual([]);
  } finally {
    await supervisor.stopAll();
  }
});

test('the command restores into a migrated database, and over data only when told to', async () => {
  const url = await newDatabase();
  const env = { ...app.variables, PATH: process.env.PATH, DATABASE_URL: url, BACKUP_DIR: folder };
  const haazir = async (...args) => {
    await untilUnused(url);
    return run(process.execPath, ['dist/cli/main.js', ...args], { env });
  };
  expect((await haazir('restore', 'good.dump')).stdout).toMatch(`Restored ${good}`);
  await query(url, `update school set name = 'Changed since'`);
  const later = join(folder, 'later.dump');
  expect((await haazir('backup', later)).stdout).toMatch(`Wrote ${later}`);

  const before = await tablesAt(url);
  await expect(haazir('restore', good)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/holds data.*--overwrite/),
  });
  expect(await tablesAt(url)).toEqual(before);

  await haazir('restore', good, '--overwrite');
  const after = await tablesAt(url);
  expect(after.school[0].name).toMatch('St Mary');
  expect(after.backup.map(({ file }) => file).sort()).toEqual([good, later]);
});

test('a restore that cannot succeed changes nothing', async () => {
  const url = await newDatabase({ migrated: false });
  const dumpOf = async (name: string, change: string) => {
    await query(url, change);
    const file = join(folder, name);
    await run(join(POSTGRES_BIN, 'pg_dump'), ['--format=custom', `--file=${file}`, url]);
    return file;
  };
  const written = (name: string, content: string | Buffer) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const foreign = await dumpOf('foreign.dump', 'create table invoice (id int)');
  await restore(url, good);
  // It loads to its end, and then a migration fails.
  const unmigratable = await dumpOf(
    'odd.dump',
    `delete from mikro_orm_migrations where name like '0008%'`,
  );
  const newer = await dumpOf(
    'newer.dump',
    `insert into mikro_orm_migrations (name) values ('9999-later')`,
  );
  await query(url, `update school set name = 'Changed since'`);
  const before = await tablesAt(url);

  const bytes = readFileSync(good);
  // pg_restore would take this for a column's default.
  const altered = Buffer.from(
    bytes.toString('latin1').replace('Asia/Kolkata', 'Asia/Karachi'),
    'latin1',
  );
  for (const [file, reason] of [
    [join(folder, 'absent.dump'), /Cannot read .*ENOENT/],
    [folder, /Cannot read .*EISDIR/],
    [written('empty.dump', ''), /not a Haazir backup/],
    [written('script.sql', 'drop table mark;'), /not a Haazir backup/],
    [foreign, /not a Haazir backup/],
    [written('cut.dump', bytes.subarray(0, -2000)), /is damaged/],
    [written('altered.dump', altered), /is damaged.*checksum/],
    [newer, /newer release of Haazir, which has 9999-later/],
    [unmigratable, /the database is as it was.*"backup" already exists/s],
  ]) {
    expect([file, await restore(url, file, { overwrite: true }).catch(String)]).toEqual([
      file,
      expect.stringMatching(reason),
    ]);
  }
  await connected(url, () =>
    expect(
      onPlatform(app, { databaseUrl: url }, (platform) =>
        restoreBackup(platform, good, { overwrite: true }),
      ),
    ).rejects.toThrow('Stop every API and worker'),
  );
  expect(await tablesAt(url)).toEqual(before);
});

test("an earlier release's database is backed up, and restored up to date", async () => {
  const url = await newDatabase({ migrated: false });
  const file = join(folder, 'earlier.dump');
  const pending = await onPlatform(app, { databaseUrl: url }, async (platform) => {
    await expect(backUp(platform, file)).rejects.toThrow('holds nothing of Haazir');
    await platform.db.orm.migrator.up({ to: '0002-exams' });
    await platform.db.query(`insert into admin_action values (default, now(), 'a', 'b', 'kept')`);
    await backUp(platform, file);
    return (await platform.db.orm.migrator.getPending()).map(({ name }) => name);
  });
  expect(pending).toContain('0008-backups');
  expect((await restore(url, file, { overwrite: true })).migrations).toEqual(pending);
  expect(
    await onPlatform(app, { databaseUrl: url }, ({ db }) => db.orm.migrator.getPending()),
  ).toEqual([]);
  const [restored, current] = [await tablesAt(url), await tablesAt(app.variables.DATABASE_URL)];
  expect(Object.keys(restored).sort()).toEqual(Object.keys(current).sort());
  expect(restored.admin_action).toMatchObject([{ subject: 'kept' }]);
});

test('a restored worker repeats only what is about a missing child, tells the staff and chases the registers', async () => {
  const { school, parent, pupil, enter } = scene;
  app.clock.set('2026-07-22T08:06:00+05:30');
  const [unmailed, uncompared, absent, fresh] = [
    await school.addFamily({ name: 'Unmailed' }),
    await school.addFamily({ name: 'Uncompared' }),
    await school.addFamily({ name: 'Absent' }),
    await school.addFamily({ name: 'Fresh' }),
  ];
  const goMissing = async (family) => {
    await family.parent.mark(family.pupil, 'present');
    await school.head.mark(family.pupil, 'absent');
  };
  await school.head.mark(absent.pupil, 'absent');
  await enter(70);
  await app.settled();
  await app.inbox.stop();
  await goMissing(unmailed);
  await eventually(async () =>
    expect(
      await app.db.query(`select from delivery where state = 'queued' and failures > 0`),
    ).not.toEqual([]),
  );
  await app.worker.stop();
  await goMissing(uncompared);
  const file = join(folder, 'morning.dump');
  await backUp(app.platform, file);

  async function mailsFrom({ db, settled }, since: Date) {
    await eventually(async () =>
      expect(
        await db.query('select from school where least(morning_due_at, progress_due_at) <= $1', [
          db.now,
        ]),
      ).toEqual([]),
    );
    await settled();
    const mails = await db.query(
      `select coalesce(nullif(m.subject, ''), m.channel || ': ' || (d.content->>'kind')) as subject
       from inbox_mail m left join delivery d on d.provider_id = m.provider_id where received_at >= $1`,
      [since],
    );
    return mails.map(({ subject }) => subject).sort();
  }
  // Left alone, all of this is sent by the evening. The ladders repeat at about 6 and 36 minutes past.
  const now = '2026-07-22T17:45:00+05:30';
  const since = new Date(now);
  app.clock.set(now);
  await app.inbox.start();
  await app.worker.start();
  const sent = (await mailsFrom(app, since)).join('\n');
  for (const subject of [
    /Missing.*आशा/,
    /Missing.*Unmailed/,
    /Missing.*Uncompared/,
    /Absent/,
    /register/i,
    /Progress/,
  ])
    expect(sent).toMatch(subject);
  await app.worker.stop();
  const [{ lastId }] = await app.db.query(`select nextval('outbox_id_seq') as last_id`);

  const database = await createDatabase({ migrated: false });
  await restore(database.url, file);
  const env = { REDIS_PREFIX: app.variables.REDIS_PREFIX };
  const restored = await startApp({ on: () => database, now: app.db.now.toISOString(), env });
  try {
    const resent = await mailsFrom(restored, since);
    const isExpected =
      /^(Missing|Haazir has lost|(Register|Roll call) not taken|SMS: .* not accounted for|voice: missing)/;
    expect(resent.filter((subject) => !isExpected.test(subject))).toEqual([]);
    for (const family of [unmailed, uncompared])
      await restored.mailTo(family.parent.email, /^Missing/);
    await restored.mailTo(school.head.email, /^Register not taken/);
    const news = await restored.mailTo(
      school.head.email,
      /^Haazir has lost .* after 08:0\d on .*22 Jul/,
    );
    expect(news.text).toContain('shown as missing: 3');
    // No job that the old server left in Redis can name a new row.
    const [{ nextId }] = await restored.db.query(`select nextval('outbox_id_seq') as next_id`);
    expect(BigInt(nextId)).toBeGreaterThan(BigInt(lastId) + 1_000_000n);

    const signIn = ({ email }, userType) => new Client(restored).signIn({ email, userType });
    const head = await signIn(school.head, 'school');
    for (const each of [pupil, unmailed.pupil, uncompared.pupil])
      expect(await head.issuesOf(each)).toMatchObject([{ kind: 'missing', accountedFor: false }]);

    await (await signIn(fresh.parent, 'parent')).mark(fresh.pupil, 'present');
    await head.mark(fresh.pupil, 'absent');
    await restored.mailTo(fresh.parent.email, /^Missing/);
    await head.correct(unmailed.pupil, 'late');
    await restored.mailTo(unmailed.parent.email, /^All clear/i);

    await restored.settled();
    const allClearAt = restored.db.now;
    restored.clock.advance(30 * 60);
    await restored.settled();
    const stillMissing = await restored.db.query(
      `select distinct content->>'pupil' as pupil from delivery
       where content->>'type' = 'alert' and state = 'sent' and created_at >= $1 and address = $2`,
      [allClearAt, school.head.email],
    );
    expect(stillMissing.map((each) => each.pupil).sort()).toEqual([
      'Fresh',
      'Uncompared',
      'आशा राव',
    ]);

    restored.clock.set('2026-07-23T17:00:00+05:30');
    await mailsFrom(restored, since);
    const progress = (await restored.mails(parent.email)).filter(({ subject }) =>
      /^Progress/.test(subject),
    );
    expect(progress).toMatchObject([{ subject: expect.stringMatching('21 Jul') }]);
  } finally {
    await restored.stop();
  }
});
