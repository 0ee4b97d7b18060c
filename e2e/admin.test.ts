import { randomUUID } from 'node:crypto';
import { Account } from '#platform/entities/accounts';
import { hashPassword } from '#platform/secrets';
import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { join, schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { linkIn, signIn } from './support/accounts.js';
import { expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { fillIn } from './support/forms.js';
import { dismissToasts, expectToast } from './support/toasts.js';

const open = useBrowsers();
// Outside demo mode, where a new school has to wait for approval.
const app = useApp({ env: { DEMO_MODE: 'false', PRIVATE_INBOX: 'false' } });
const ADMIN = newEmail('admin');

beforeAll(async () => {
  await app.db.em.insert(Account, {
    id: randomUUID(),
    userType: 'admin',
    name: 'The admin',
    email: ADMIN,
    passwordHash: await hashPassword(PASSWORD),
    isDemo: false,
    emailConfirmedAt: app.db.now,
    createdAt: app.db.now,
  });
});

async function submitSignIn(page, password = PASSWORD) {
  await page.getByLabel('Email').fill(ADMIN);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, 'Sign In as Admin');
}

async function openPanel(query: string) {
  const page = await open(`${app.url}/admin${query}`, PHONE);
  await submitSignIn(page);
  await expectToast(page, 'Statistics last computed');
  await dismissToasts(page);
  return page;
}

async function confirm(page, action: string) {
  await press(page.getByRole('dialog'), action);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await dismissToasts(page);
}

const tab = (page, name: string) => page.getByRole('tab', { name, exact: true }).click();
const rowOf = (page, list: string, hasText: string) =>
  page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText });

test('only an admin gets in, and sees real counts, or zeros and the reason when they fail', async () => {
  const school = await createSchool(app);
  const { pupil } = await school.addFamily();
  await school.head.mark(pupil, 'present');
  const page = await open(`${app.url}/login`);
  await signIn(page, 'School', school.head.email);
  await page.goto(`${app.url}/admin`);
  await press(page, 'Sign out, and sign in as an admin');
  await submitSignIn(page, 'not the password');
  await expectText(page.getByRole('alert'), 'Invalid email or password');
  await submitSignIn(page);

  const summary = page.getByLabel('Summary');
  await expectText(summary, /Total Users3 Schools1 Students1 Subjects/);
  for (const [name, counts] of Object.entries({
    'User Types': 'Schools1Parents1All users3',
    'Academic Data': /Subjects.*Exams/,
    'Classes & Students': 'Classes1Students1',
    'Student Records': 'Attendance records1Exam marks',
  })) {
    await tab(page, name);
    await expectText(page.getByRole('list', { name }), counts);
  }

  await page.route('**/admin/stats', (route) => route.abort());
  await page.reload();
  await expectText(page.getByRole('alert'), /^Failed to load database statistics.*be reached/);
  await expectText(summary, 'Total Users0 Schools0 Students0 Subjects0');
  await press(page, 'Sign Out');
  await page.getByRole('heading', { name: 'Admin Sign In' }).waitFor();
});

test('the admin follows the mail about a new school, approves it and changes its settings', async () => {
  const head = await join(app, schoolForm({ name: 'Kachnar School' }));
  const { text } = await app.mailTo(ADMIN);
  const search = async () => (await new Client(app).must('GET', '/schools?q=kachnar')).items;
  expect(await search()).toEqual([]);

  const page = await openPanel(/\/admin(\S+)/.exec(text)![1]);
  const waiting = page.getByRole('region', { name: 'Waiting for approval' });
  await expectText(waiting, /1 school is waiting.*Kachnar School/);
  await press(waiting, 'Approve');
  await confirm(page, 'Approve');
  await waiting.waitFor({ state: 'detached' });
  expect(await search()).toHaveLength(1);
  await expectText(rowOf(page, 'Audit log', 'Kachnar School'), /approv/i);

  await press(page, 'Configure Academic Year');
  await page.getByLabel('The year starts in').selectOption('June');
  await page.getByLabel('Also change every existing school').check();
  await confirm(page, 'Save');
  await press(page, 'Manage Users');
  await tab(page, 'Schools');
  const row = rowOf(page, 'Schools', 'Kachnar School');
  await press(row, 'Settings');
  expect(await page.getByLabel('The year starts in').inputValue()).toBe('6');
  await page.getByLabel('Attendance feature').uncheck();
  await confirm(page, 'Save');
  await expectText(row, 'Attendance off');
  expect(await head.must('GET', '/school')).toMatchObject({ attendanceEnabled: false });
});

test('the admin retries a job, unlocks a mark, ends access, and suspends and restores an account', async () => {
  const school = await createSchool(app, { name: 'Palash School' });
  const { pupil, parent } = await school.addFamily({ name: 'Ira Sen' });
  await app.worker.stop();
  await school.head.mark(pupil, 'absent');
  await app.db.query(
    `update outbox set state = 'parked', parked_as = gen_random_uuid(), failures = 6,
     last_error = 'Disk full' where job = 'compare' and school_id = $1`,
    [school.id],
  );
  const page = await openPanel('?tab=system');
  await expectText(rowOf(page, 'Parked jobs', 'Palash School'), /6 failures.*Disk full/);
  await press(page, 'Retry');
  await expectText(page.getByRole('row', { name: 'urgent' }), /^urgent[1-9]under a minute/);
  await app.worker.start();
  expect(await school.head.issuesOf(pupil)).toMatchObject([{ kind: 'unexplained' }]);
  await dismissToasts(page);

  await press(page, 'Manage Users');
  await tab(page, 'Marks');
  await page.getByRole('button', { name: 'Palash School' }).click();
  await page.getByRole('button', { name: 'Ira Sen' }).click();
  const mark = page.getByRole('region', { name: "School's mark" });
  await press(mark, 'Unlock');
  await mark.getByLabel('Reason').fill('Marked on the wrong line');
  await press(mark, 'Unlock');
  await expectText(mark, 'AbsentUnlocked');
  await school.head.mark(pupil, 'present');
  await confirm(page, 'Close');

  await tab(page, 'Accounts');
  await page.getByRole('searchbox', { name: 'Search by name, email or school' }).fill(parent.email);
  await rowOf(page, 'Accounts', ADMIN).waitFor({ state: 'detached' });
  await expectText(page.getByRole('list', { name: 'Accounts' }), /^The parent[^@]*@[^@]*$/);
  const row = rowOf(page, 'Accounts', parent.email);
  await press(row, 'End access');
  await confirm(page, 'End access');
  await expectText(row, 'not signed in');
  expect((await parent.get('/children')).status).toBe(401);

  const parentSignsIn = () => new Client(app).signIn({ email: parent.email, userType: 'parent' });
  await press(row, 'Suspend');
  await confirm(page, 'Suspend');
  await expectText(row, 'Suspended');
  await expect(parentSignsIn()).rejects.toThrow('suspended');
  await press(row, 'Restore');
  await confirm(page, 'Restore');
  await parentSignsIn();
});

test('migration reports each stored record, and clears only those that moved', async () => {
  const record = (email: string) => ({
    email,
    password: PASSWORD,
    name: 'Moved School',
    userType: 'school',
    schoolData: { ...schoolForm(), phone: newPhone() },
  });
  const page = await openPanel('?tab=migration');
  const stored = () => page.evaluate(() => localStorage.getItem('registeredUsers'));
  async function store(text: string) {
    await page.evaluate((value) => localStorage.setItem('registeredUsers', value), text);
    await tab(page, 'System');
    await page.getByRole('button', { name: 'Manage Users' }).waitFor();
    await tab(page, 'Data Migration');
  }
  await page.getByText('This browser holds no users to move.').waitFor();
  await store('{not json');
  await page.getByText('The stored list cannot be read').waitFor();

  // More than the API takes at once, with the good record last.
  const refused = [record(ADMIN), ...Array.from({ length: 100 }, (_, n) => ({ name: `No ${n}` }))];
  const good = record(newEmail('moved'));
  await store(JSON.stringify([...refused, good]));
  await press(page, 'Migrate Users');
  await expectText(page.getByRole('main').getByRole('alert'), /Migration failed.*1 of 102/);
  await expectText(rowOf(page, 'Migration report', ADMIN), 'Already here');
  await expectText(rowOf(page, 'Migration report', good.email), /^102\..*Moved$/);
  expect(JSON.parse(await stored())).toEqual(refused);
  await app.mailTo(good.email, /Confirm/);

  await dismissToasts(page);
  await store(JSON.stringify([record(newEmail('moved'))]));
  await press(page, 'Migrate Users');
  await expectToast(page, 'Migration successful');
  expect(await stored()).toBeNull();
});

test('an admin recovers a forgotten password, and changes it', async () => {
  const page = await open(`${app.url}/admin`, PHONE);
  await page.getByLabel('Email').fill(ADMIN);
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await press(page, 'Send Reset Link');
  await page.goto(linkIn(await app.mailTo(ADMIN, /^Reset/)));
  await fillIn(page, { 'New Password': 'a recovered one', 'Confirm Password': 'a recovered one' });
  await press(page, 'Reset Password');
  await page.getByRole('link', { name: 'Go to Login Now' }).click();
  await submitSignIn(page, 'a recovered one');
  await expectToast(page, 'Statistics last computed');
  await dismissToasts(page);

  await press(page, 'Change Password');
  await fillIn(page, {
    'Current Password': 'a recovered one',
    'New Password': PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await press(page.getByRole('dialog'), 'Change Password');
  await expectText(page.getByRole('dialog'), 'Password changed');
});
