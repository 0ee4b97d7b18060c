import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from '#platform/orm';
import { checkDatabase } from '#core/operations/start-up/check-database';
import { recordOptIn, recordStop, standingsOf } from '#core/messages/choices/opt-ins';
import { stopMailing, stoppedMailings } from '#core/messages/choices/unsubscriptions';
import { copyJournal, journalIn } from '#core/operations/backups/journal-file';
import { signedInAdmin } from '#testing/admin';
import { startApp } from '#testing/app';
import { POSTGRES_BIN, useFolder } from '#testing/backups/programs';
import { onPlatform, restoreInto } from '#testing/backups/restore';
import { connected } from '#testing/backups/tables';
import { Client, PASSWORD } from '#testing/client';
import { createDatabase } from '#testing/database';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { mailedToken, parentForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';
import { backUp } from '../back-up.js';

const [folder, elsewhere] = [useFolder(), useFolder()];
const REAL = { DEMO_MODE: 'false', PRIVATE_INBOX: 'false' };
const app = useApp({
  env: { ...REAL, POSTGRES_BIN, BACKUP_DIR: folder, BACKUP_TIME: 'off', RATE_LIMITS: 'off' },
});
const file = join(folder, 'before.dump');
const [NEW_PASSWORD, NEW_EMAIL] = ['quite another password', newEmail()];
const [STOPPED, AGREED] = [newPhone(), newPhone()];
const databases = [];
let school, bogus, heir, removed, moved, erased, families, resetToken, dead, taken;

async function newDatabase(options?) {
  databases.push(await createDatabase(options));
  return databases.at(-1);
}
const query = async (url, text, values = []) =>
  (await connected(url, (client) => client.query(text, values))).rows;
afterAll(() => Promise.all(databases.map((each) => each.drop())));

/** A stranger signs up with somebody's address, and the office approves the request. */
async function letStrangerIn() {
  const pupil = await school.addPupil({ name: 'Taken Over' });
  const form = parentForm(school.id, { childName: pupil.name });
  await new Client(app).must('POST', '/auth/register', form);
  const token = await mailedToken(app, form.email, /Confirm/);
  await new Client(app).must('POST', '/auth/confirm-email', { token });
  const [request] = (await school.head.must('GET', '/guardian-links')).items;
  await school.head.must('POST', `/guardian-links/${request.id}/approve`);
  return { pupil, ...form };
}

/** The address's owner resets the password, and adds her own mobile as the page tells her to. */
async function takeOver({ email }) {
  const owner = new Client(app);
  await owner.must('POST', '/auth/forgot-password', { email });
  const token = await mailedToken(app, email, /Reset/);
  await owner.must('POST', '/auth/reset-password', { token, password: NEW_PASSWORD });
  await owner.signIn({ email, userType: 'parent', password: NEW_PASSWORD });
  await owner.must('PATCH', '/account', { phone: newPhone() });
}

beforeAll(async () => {
  [school, bogus, dead] = [
    await createSchool(app),
    await createSchool(app),
    await createSchool(app),
  ];
  taken = await letStrangerIn();
  const { head, classId } = school;
  const admin = await signedInAdmin(app);
  heir = await school.addStaff('office');
  [removed, moved] = [
    await school.addStaff('office'),
    await school.addStaff('teacher', { classId }),
  ];
  erased = await school.addPupil({ name: 'Zubeida Qureshi' });
  families = {};
  for (const name of ['steady', 'ended', 'unlisted', 'deleted', 'suspended', 'rekeyed', 'renamed'])
    families[name] = await school.addFamily({ name });
  const { steady, ended, unlisted, deleted, suspended, rekeyed, renamed } = families;
  await app.db.query(
    `insert into push_subscription (id, account_id, session_id, endpoint, p256dh, auth)
     select gen_random_uuid(), account_id, id, 'https://push.invalid/' || id, 'key', 'secret'
     from session where account_id = any($1)`,
    [[steady.parent.id, suspended.parent.id]],
  );
  await new Client(app).must('POST', '/auth/forgot-password', { email: steady.parent.email });
  resetToken = await mailedToken(app, steady.parent.email, /Reset/);
  await stopMailing(app.db, steady.parent.email, 'closures');
  await recordOptIn(app.db, [STOPPED], { how: 'paper', schoolId: school.id });
  const collectorsPath = `/students/${ended.pupil.id}/collectors`;
  await head.must('POST', collectorsPath, { name: 'An aunt' });
  const driver = await head.must('POST', collectorsPath, { name: 'A former driver' });
  await app.settled();
  await backUp(app.platform, file);

  await head.must('DELETE', `/collectors/${driver.id}`);

  await stopMailing(app.db, erased.email, 'invitations');
  await recordStop(app.db, STOPPED);
  await recordOptIn(app.db, [AGREED], { how: 'link' });
  await steady.parent.must('PATCH', '/account/alerts', { sms: false, closures: true });
  await vouchFor(app, head);
  await head.must('POST', `/students/${erased.id}/withdraw`, { lastDay: '2026-06-30' });
  await head.must('POST', `/students/${erased.id}/erase`, { name: erased.name });
  await head.must('DELETE', `/staff/${removed.id}`);
  await head.must('PATCH', `/staff/${moved.id}`, { classIds: [] });
  await head.must('DELETE', `/guardian-links/${ended.linkId}`);
  await head.must('PUT', `/students/${unlisted.pupil.id}/contacts`, { contacts: [] });
  await head.must('POST', `/staff/${heir.id}/handover`);
  await vouchFor(app, deleted.parent);
  await deleted.parent.must('DELETE', '/account');
  await admin.must('PATCH', `/admin/users/${suspended.parent.id}`, { suspended: true });
  const outsider = await bogus.addStaff('office');
  await vouchFor(app, bogus.head);
  await bogus.head.must('POST', `/staff/${outsider.id}/handover`);
  await outsider.must('DELETE', `/staff/${bogus.head.id}`);
  await admin.must('POST', `/admin/schools/${bogus.id}/reject`);
  await admin.must('POST', `/admin/schools/${dead.id}/reject`);
  await admin.must('DELETE', `/admin/schools/${dead.id}`);
  await takeOver(taken);
  await rekeyed.parent.must('POST', '/account/password', {
    currentPassword: PASSWORD,
    password: NEW_PASSWORD,
  });
  await renamed.parent.must('POST', '/account/email', { newEmail: NEW_EMAIL, password: PASSWORD });
  await renamed.parent.must('POST', '/auth/confirm-email-change', {
    token: await mailedToken(app, NEW_EMAIL, /Confirm/),
  });
  // An accident, which a restore is there to undo.
  await app.db.query('delete from student where id = $1', [rekeyed.pupil.id]);
  await app.worker.stop();
});

test('with the database lost, a restore ends every sign-in and lets nobody back in', async () => {
  const database = await createDatabase();
  const databaseUrl = database.url;
  // The new server has run once, on its empty database.
  await query(databaseUrl, `select write_journal('school', 'another', null)`);
  await onPlatform(app, { databaseUrl }, ({ db }) => copyJournal(db, folder));
  const { notes } = await restoreInto(app, { databaseUrl }, file);
  // Its new head joined after the backup.
  expect(notes).toEqual([expect.stringContaining(`${bogus.head.email} had been removed`)]);

  const env = { JWT_SECRET: app.variables.JWT_SECRET, RATE_LIMITS: 'off' };
  const restored = await startApp({ on: () => database, now: app.db.now.toISOString(), env });
  try {
    const { steady, ended, unlisted, deleted, suspended, rekeyed, renamed } = families;
    const visitor = () => new Client(restored);
    const { token, cookie } = steady.parent;
    const old = Object.assign(visitor(), { token, cookie });
    expect((await old.get('/children')).status).toBe(401);
    expect((await old.post('/auth/refresh')).status).toBe(401);
    const reset = await visitor().post('/auth/reset-password', {
      token: resetToken,
      password: NEW_PASSWORD,
    });
    expect(reset.status).toBe(422);

    const signIn = ({ email }, userType = 'parent', password = PASSWORD) =>
      visitor().signIn({ email, userType, password });
    for (const { parent } of [deleted, suspended, rekeyed, renamed, { parent: taken }])
      await expect(signIn(parent)).rejects.toThrow('Sign-in failed');
    await expect(signIn(bogus.head, 'school')).rejects.toThrow('Sign-in failed');
    await expect(signIn(removed, 'school')).rejects.toThrow("no longer on a school's staff");
    const sees = async (who, { id }) => (await (await who).get(`/students/${id}`)).status === 200;
    const head = await signIn(heir, 'school');
    const { collectors } = await head.must('GET', `/students/${ended.pupil.id}/collectors`);
    expect(collectors).toMatchObject([{ name: 'An aunt' }]);
    expect({
      steady: await sees(signIn(steady.parent), steady.pupil),
      rekeyed: await sees(signIn(rekeyed.parent, 'parent', NEW_PASSWORD), rekeyed.pupil),
      renamed: await sees(signIn({ email: NEW_EMAIL }), renamed.pupil),
      ended: await sees(signIn(ended.parent), ended.pupil),
      unlisted: await sees(signIn(unlisted.parent), unlisted.pupil),
      moved: await sees(signIn(moved, 'school'), steady.pupil),
      erased: await sees(head, erased),
      taken: await sees(signIn(taken, 'parent', NEW_PASSWORD), taken.pupil),
    }).toEqual({
      steady: true,
      rekeyed: true,
      renamed: true,
      ended: false,
      unlisted: false,
      moved: false,
      erased: false,
      taken: false,
    });
    expect(await stoppedMailings(restored.db, erased.email)).toEqual(['invitations']);
    expect(await standingsOf(restored.db, [STOPPED, AGREED])).toEqual(['stopped', 'agreed']);
    expect(await (await signIn(steady.parent)).must('GET', '/account/alerts')).toMatchObject({
      sms: false,
      closures: true,
    });
    const rows = (text, ...values) => restored.db.query(text, values);
    expect(await rows('select from reachable_contact where phone = $1', taken.phone)).toEqual([]);
    expect(await rows('select from school where id = $1', dead.id)).toEqual([]);
    expect(await rows('select from account where id = $1', dead.head.id)).toEqual([]);
    expect(
      await rows(
        `select account_id, role from staff where school_id = $1 and role <> 'teacher' order by role`,
        school.id,
      ),
    ).toEqual([
      { accountId: heir.id, role: 'head' },
      { accountId: school.head.id, role: 'office' },
    ]);

    expect((await head.must('GET', '/school/access-record')).items).toMatchObject([
      { action: 'erase-pupil', by: 'The head' },
    ]);
    expect((await visitor().get(`/schools/${bogus.id}`)).status).toBe(404);
    const alerted = await restored.db.query(
      `select name, (select array_agg(address) from reachable_contact where student_id = student.id) as addresses
       from student where name in ('ended', 'unlisted', 'deleted', 'renamed') order by name`,
    );
    expect(alerted.map(({ addresses }) => addresses)).toEqual([
      [deleted.parent.email],
      null,
      [NEW_EMAIL],
      null,
    ]);
    expect(await restored.db.query('select account_id from push_subscription')).toEqual([
      { accountId: steady.parent.id },
    ]);
  } finally {
    await restored.stop();
  }
});

test('the journal is private, and keeps nothing of those who have gone', () => {
  const text = readFileSync(journalIn(folder), 'utf8');
  const { parent } = families.deleted;
  expect(text).toContain(NEW_EMAIL);
  expect(
    [erased.id, erased.name, parent.id, parent.email].filter((each) => text.includes(each)),
  ).toEqual([]);
  expect(statSync(journalIn(folder)).mode & 0o777).toBe(0o600);
});

test('the replaced database serves as the journal, which can also be ignored', async () => {
  const { url } = await newDatabase();
  const settings = { databaseUrl: url, backupFolder: undefined };
  const copy = join(elsewhere, 'copy.dump');
  copyFileSync(file, copy);
  const restore = (options?) => restoreInto(app, settings, copy, { overwrite: true, ...options });
  const isErased = async () =>
    (await query(url, 'select from student where id = $1', [erased.id])).length === 0;

  expect([(await restore()).entries, await isErased()]).toEqual([null, false]);
  // Nobody knows which devices have signed out.
  expect(await query(url, 'select from push_subscription')).toEqual([]);
  await query(url, `select write_journal('student', journal_key($1), null)`, [erased.id]);
  await restore();
  expect(await isErased()).toBe(true);
  await restore({ useJournal: false });
  expect(await isErased()).toBe(false);

  writeFileSync(journalIn(elsewhere), '[{');
  await expect(restore()).rejects.toThrow(/Cannot read the journal .*damaged/);
});

test('what 0.1.0 took away after its backup stays away, once it has been upgraded', async () => {
  const { url: databaseUrl } = await newDatabase({ migrated: false });
  const old = join(folder, 'old.dump');
  await query(databaseUrl, readFileSync('testing/fixtures/releases/0.1.0/database.sql', 'utf8'));
  execFileSync(join(POSTGRES_BIN, 'pg_dump'), ['--format=custom', `--file=${old}`, databaseUrl]);
  await query(
    databaseUrl,
    `delete from staff where role = 'teacher';
     update guardian_link set status = 'ended';
     update student_contact set removed_at = now();
     update account set alert_choices = '{"sms": false}';
     update account set suspended_at = now() where user_type = 'parent'`,
  );
  await onPlatform(app, { databaseUrl }, ({ db }) => migrate(db.orm));
  await restoreInto(app, { databaseUrl }, old, { overwrite: true });

  const left = await query(
    databaseUrl,
    `select role from staff
     union all select 'link' from guardian_link where status = 'active'
     union all select 'sms' from account where alert_choices <> '{"sms": false}'
     union all select 'contact' from reachable_contact
     union all select 'parent' from account where user_type = 'parent' and suspended_at is null`,
  );
  expect(left).toEqual([{ role: 'head' }]);
  expect(
    await query(databaseUrl, 'select action from access_record join erasure using (id)'),
  ).toEqual([{ action: 'erase-pupil' }]);
});

test('demo mode takes no real backup, and no server starts on an unfinished restore', async () => {
  const { url: databaseUrl } = await newDatabase();
  await expect(restoreInto(app, { databaseUrl, demoMode: true }, file)).rejects.toThrow(
    /database is as it was.*backup of a real service/s,
  );
  expect(await query(databaseUrl, 'select from school')).toEqual([]);

  await query(databaseUrl, 'update service_setting set restoring_from = now()');
  await expect(
    onPlatform(app, { databaseUrl }, (platform) => checkDatabase(platform, 'awaited')),
  ).rejects.toThrow('A restore was cut short');
});
