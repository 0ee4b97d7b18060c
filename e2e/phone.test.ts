import type { Page } from 'playwright-core';
import { MORNING } from '#testing/app';
import { PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { signIn, untilLive } from './support/accounts.js';
import { expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { expectEightInView, lineOf, tap } from './support/dashboards.js';
import { openLine } from './support/line.js';
import { countTaps, keptLists, servedCopy, watchWeight } from './support/phone.js';
import { backgroundSync, cachedFiles } from './support/service-worker.js';

const BUDGET = 170_000;
const NOT_SENT = 'Not sent yet: parents have not been alerted';
const NAMES = ['Asha', 'Bela', 'Chand', 'Dev', 'Esha', 'Farid', 'Gita', 'Hari', 'Ira', 'Jai'];

const { release } = servedCopy();
const open = useBrowsers({ installs: true });
const app = useApp();
let school, teacher, pupils, line: Awaited<ReturnType<typeof openLine>>;

beforeEach(async () => {
  app.clock.set(MORNING);
  line = await openLine(app.url);
  school = await createSchool(app);
  teacher = await school.addStaff('teacher', { classId: school.classId });
  pupils = {};
  for (const name of NAMES) pupils[name] = await school.addPupil({ name });
});
afterEach(() => line.close());

/** A phone that is signed in, and has yet to load anything. */
async function phoneOf({ email }, userType: string) {
  const page = await open('about:blank', PHONE);
  const data = { email, userType, password: PASSWORD };
  await page.request.post(`${line.url}/api/v1/auth/login`, { data, failOnStatusCode: true });
  return page;
}

async function installed(page: Page) {
  await page.goto(`${line.url}/open`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The school, its classes, her register, the directory and the list of trips.
  await eventually(async () => expect(await keptLists(page)).toBe(5));
}

async function take(page: Page, ...absentees: string[]) {
  for (const name of absentees) await tap(page, name);
  await press(page, 'Save register');
  await press(page, 'Confirm and save');
}

async function absentOn(date: string) {
  const { items } = await school.head.must('GET', `/classes/${school.classId}/registers/${date}`);
  expect(items.filter((row) => !row.schoolStatus)).toEqual([]);
  return items.filter((row) => row.schoolStatus === 'absent').map((row) => row.name);
}

test("a register takes four taps and a parent's mark two, each within its weight", async () => {
  const { parent, pupil } = await school.addFamily({ name: 'Kiran' });
  const [home, desk] = [await phoneOf(parent, 'parent'), await phoneOf(teacher, 'school')];
  const weights = [home, desk].map((page) => watchWeight(page, line.url));
  const taps = [await countTaps(home), await countTaps(desk)];

  await home.goto(`${line.url}/open`);
  await untilLive(home);
  await press(home, 'Present');
  line.set('cut');
  await press(home, 'Save');
  await home.getByText('Failed to record attendance').waitFor();
  await home.getByText('Present, not saved yet').waitFor();
  line.set('up');
  await press(home, 'Save');
  await home.getByText('You marked present').waitFor();
  // One of the three went on the save that had no signal.
  expect(taps[0]() - 1).toBe(2);

  await desk.goto(`${line.url}/open`);
  await untilLive(desk);
  await expectEightInView(desk);
  await take(desk, 'Bela', 'Dev');
  await desk.getByText('Register taken').waitFor();
  expect(taps[1]()).toBe(4);
  expect(await absentOn('2026-07-22')).toEqual(['Bela', 'Dev']);

  for (const weigh of weights) {
    const { bytes, files, elsewhere, headers } = await weigh();
    expect(bytes).toBeLessThanOrEqual(BUDGET);
    expect(files.length).toBeLessThanOrEqual(10);
    expect(elsewhere).toEqual([]);
    expect(headers).toEqual(['br; public, max-age=31536000, immutable']);
  }
  await desk.waitForFunction(() => navigator.serviceWorker.controller);
  expect([...line.requests, ...(await cachedFiles(desk))].join()).not.toMatch(
    /language-(?!dialog)|devanagari|bengali|tamil|telugu|admin|analytics|chart|camera/,
  );

  await school.head.correct(pupil, 'absent');
  await expectText(desk.locator('[aria-live=assertive]'), /Child missing.*Kiran/);
});

test('an offline register survives a reload, goes once from two tabs, and overwrites nothing', async () => {
  const page = await phoneOf(teacher, 'school');
  const logged: string[] = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (console.info('Asked to persist'), true);
  });
  await installed(page);

  line.set('cut');
  await page.reload();
  await expectText(page.getByRole('status', { name: 'Connection' }), 'Offline');
  await take(page, 'Asha', 'Bela');
  await page.getByText(NOT_SENT).waitFor();
  await page.reload();
  await expectText(lineOf(page, 'Bela'), 'Absent');
  await press(page, 'Logout');
  await expectText(page.getByRole('dialog'), NOT_SENT);
  await press(page, 'Stay signed in');
  const second = await page.context().newPage();
  await second.goto(`${line.url}/open`);
  await second.getByText(NOT_SENT).waitFor();

  await school.head.mark(pupils.Asha, 'late');
  line.set('up');
  await expectText(
    page.getByRole('dialog', { name: '1 mark not saved' }),
    /Asha Your mark: absentLate/,
  );
  await press(page, 'Done');
  await second.getByText('Register taken').waitFor();
  // Closing the dialog has not dropped her doubt.
  await press(second, 'Check now');
  await press(second, 'At school');
  await expectText(second.getByRole('dialog'), 'Marked late');
  expect(await absentOn('2026-07-22')).toEqual(['Bela']);
  // The whole register, which is refused, and then all of it but Asha.
  expect(line.requests.filter((each) => /^PUT .*registers/.test(each))).toHaveLength(2);
  // If the other tab did the sending, this one has yet to notice the signal.
  await untilLive(page);
  await eventually(() =>
    expect(logged).toEqual(
      expect.arrayContaining(['Haazir is offline', 'Haazir is online', 'Asked to persist']),
    ),
  );

  await second.close();
  line.set('cut');
  await press(page, 'Logout');
  await eventually(async () => expect(await keptLists(page)).toBe(0));
  line.set('up');
  await page.goto(`${line.url}/open`);
  await page.getByRole('heading', { name: 'Welcome Back' }).waitFor();
});

test('on a line that hangs, a register outlives a release and a sign-in, and keeps its day', async () => {
  const page = await phoneOf(teacher, 'school');
  await installed(page);
  await tap(page, 'Chand');
  release('Second release');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('Haazir has been updated').waitFor();

  line.set('hanging');
  await press(page, 'Reload');
  await page.locator('meta[content="Second release"]').waitFor({ state: 'attached' });
  await expectText(lineOf(page, 'Chand'), 'Absent');
  await take(page);
  await page.getByText(NOT_SENT).waitFor();

  app.clock.advance(86_400);
  await app.db.query('delete from session where account_id = $1', [teacher.id]);
  line.set('up');
  await page.getByText('will go when The teacher signs in here again').waitFor();
  await eventually(async () => expect(await keptLists(page)).toBe(0));
  await signIn(page, 'School', school.head.email);
  await page.getByText(NOT_SENT).waitFor();
  await press(page, 'Logout');
  expect(line.requests.filter((each) => /^PUT .*registers/.test(each))).toEqual([]);

  await signIn(page, 'School', teacher.email);
  await app.mailTo(pupils.Chand.email, /^For your record: Chand was marked absent on Wed 22 Jul/);
  expect(await absentOn('2026-07-22')).toEqual(['Chand']);
});

test('a register whose reply is lost may have been sent, and sending it again alerts nobody twice', async () => {
  const page = await phoneOf(teacher, 'school');
  await installed(page);
  await page.context().route('**/registers/*', async (route) => {
    if (route.request().method() !== 'PUT') return route.fallback();
    await route.fetch();
    await route.abort('connectionreset');
  });
  await take(page, 'Dev');
  await page.getByText('May not have been sent').waitFor();
  expect(await absentOn('2026-07-22')).toEqual(['Dev']);

  await page.context().unrouteAll({ behavior: 'wait' });
  await page.getByText('May not have been sent').waitFor({ state: 'detached' });
  app.clock.advance(300);
  await app.settled();
  expect(await app.mails(pupils.Dev.email)).toHaveLength(1);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('correcting a refused "present" asks first, if it would end a search', async () => {
  const { pupil, parent } = await school.addFamily({ name: 'Kiran' });
  await parent.mark(pupil, 'present');
  const page = await phoneOf(teacher, 'school');
  await installed(page);
  line.set('cut');
  await take(page);
  await school.head.mark(pupil, 'absent');
  await app.settled();
  line.set('up');
  await expectText(page.getByRole('dialog', { name: '1 mark not saved' }), 'Kiran Missing');
  await press(page, 'Correct to present');
  await page.getByRole('dialog', { name: 'Has Kiran been seen at school?' }).waitFor();
  expect(await school.head.issuesOf(pupil)).toMatchObject([{ accountedFor: false }]);
  await press(page, 'Yes, Kiran is here');
  await app.mailTo(parent.email, /^All clear/);
});

test('a register goes out after a 503, an expired token and a lost renewal, and with the app closed', async () => {
  const page = await phoneOf(teacher, 'school');
  await installed(page);
  await untilLive(page);

  // A server that answers, but only to say that it is down, is no reason to drop anything.
  const down = { status: 503, code: 'unavailable', detail: 'Please try again shortly' };
  await page.context().route('**/api/v1/**', (route) => route.fulfill({ status: 503, json: down }));
  const refused = page.waitForResponse((reply) => reply.request().method() === 'PUT');
  await take(page, 'Esha');
  expect((await refused).status()).toBe(503);
  await page.getByText('May not have been sent').waitFor();
  const second = await page.context().newPage();
  await second.goto(`${line.url}/open`);
  for (const tab of [page, second]) await expectText(lineOf(tab, 'Esha'), 'Absent');
  await second.close();

  line.set('cut');
  await page.context().unrouteAll();
  app.clock.advance(20 * 60);
  line.set('up');
  await page.getByText('Register taken').waitFor();
  expect(await absentOn('2026-07-22')).toEqual(['Esha']);

  // The server renews the sign-in, and the phone never hears of it. Its page has no cookie store.
  const spent = () => app.db.query('select from refresh_token where spent_at is not null');
  const before = (await spent()).length;
  line.set('one-way');
  await page.addInitScript(() =>
    Object.defineProperty(window, 'cookieStore', { value: undefined }),
  );
  await page.reload();
  await eventually(async () => expect((await spent()).length).toBeGreaterThan(before));

  // The next morning, the phone works out the day for itself.
  line.set('cut');
  app.clock.advance(86_400);
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.goto(`${line.url}/open`);
  await take(page, 'Farid');
  await page.getByText('5th-A, Thu 23 Jul is kept on this device').waitFor();
  const wake = await backgroundSync(page, line.url);
  await page.evaluate(storeAsFirstRelease);
  await page.goto('about:blank');
  line.set('up');
  // A browser too wakes it again if the first try is lost.
  await eventually(async () => {
    await wake();
    await eventually(async () => expect(await absentOn('2026-07-23')).toEqual(['Farid']), 15_000);
  }, 40_000);
});

/** Leaves the waiting register as 0.1.0 stored one whose absence had been refused. */
function storeAsFirstRelease() {
  return new Promise((resolve) => {
    const opening = indexedDB.open('haazir');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('unsent', 'readwrite');
      const store = transaction.objectStore('unsent');
      const reading = store.getAll();
      reading.onsuccess = () => {
        const [unsent] = reading.result;
        const { studentId } = unsent.marks.find(({ status }) => status === 'absent');
        delete unsent.neverTried;
        unsent.outcome = { differences: [{ studentId, wanted: 'absent', saved: 'present' }] };
        store.put(unsent);
      };
      transaction.oncomplete = () => resolve(opening.result.close());
    };
  });
}
