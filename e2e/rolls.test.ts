import type { Page } from 'playwright-core';
import { MORNING } from '#testing/app';
import { PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { setUpRollCalls } from '#testing/shifts';
import { at, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { untilLive } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { openLine } from './support/line.js';
import { countTaps } from './support/phone.js';

const NOT_SENT = 'Not sent yet: nobody has been alerted';

const open = useBrowsers({ installs: true });
const app = useApp();
let line: Awaited<ReturnType<typeof openLine>>;
beforeEach(async () => (line = await openLine(app.url)));
afterEach(() => line.close());

const lineOf = (page: Page, name: string, list = 'Roll of') =>
  page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: name });

/** Opens the device's database as 0.1.0 does, and leaves that register in it. Gives the error, if any. */
function storeAsFirstRelease(register: object) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('haazir', 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('unsent', { keyPath: 'key' }).put(register);
      opening.result.createObjectStore('kept');
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => resolve(opening.error.name);
  });
}

function keepsRollList() {
  return new Promise((resolve) => {
    const opening = indexedDB.open('haazir');
    opening.onsuccess = () => {
      const reading = opening.result.transaction('kept').objectStore('kept').getAll();
      reading.onsuccess = () =>
        resolve(JSON.stringify(reading.result).includes('"standing":"absent"'));
      opening.result.close();
    };
  });
}

test('a lunch roll that is taken with no signal ends in an alarm and an all-clear', async () => {
  app.clock.set(MORNING);
  const school = await createSchool(app);
  const { classId } = school;
  const teacher = await school.addStaff('teacher', { classId });
  const { pupil: asha, parent } = await school.addFamily({ name: 'Asha Rao', rollNo: '1' });
  const others = [];
  for (let roll = 2; roll <= 41; roll += 1)
    others.push(await school.addPupil({ name: `Pupil ${roll + 100}`, rollNo: `${roll}` }));
  const [absentee, guarded] = others;
  await setUpRollCalls(school);

  // The morning's register has waited on the phone through an upgrade.
  const page = await open(`${line.url}/favicon.svg`, PHONE);
  const marks = [asha, ...others].map(({ id }) => ({
    studentId: id,
    status: id === absentee.id ? 'absent' : 'present',
  }));
  await page.evaluate(storeAsFirstRelease, {
    ...{ key: 'register', savedAt: Date.now() - 239.5 * 60_000, userId: teacher.id, marks },
    ...{ userName: 'The teacher', language: 'en', classId, title: '5th-A', names: {} },
    ...{ date: '2026-07-22', onItsDay: true },
  });
  app.clock.set(at('12:30'));
  const data = { email: teacher.email, userType: 'school', password: PASSWORD };
  await page.request.post(`${line.url}/api/v1/auth/login`, { data, failOnStatusCode: true });
  const taps = await countTaps(page);
  await page.goto(`${line.url}/open`);
  await page.getByText('Register taken').waitFor();
  expect((await whereIs(school.head, asha)).markedInAt).toMatch(/T03:00/);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await eventually(async () => expect(await page.evaluate(keepsRollList)).toBe(true));

  line.set('cut');
  await page.reload();
  await follow(page, 'Take the roll: 5th-A, After lunch');
  await expectText(lineOf(page, absentee.name, 'Not on this roll'), 'Absent');
  await lineOf(page, 'Asha Rao').getByRole('button').first().click();
  await page.getByText('39 here · 1 not seen').waitFor();
  await press(page, 'Save roll');
  await press(page, 'Confirm and save');
  await page.getByText(NOT_SENT).waitFor();
  expect(taps()).toBe(4);
  expect(await page.evaluate(storeAsFirstRelease, {})).toBe('VersionError');
  expect(await school.head.issuesOf(asha)).toEqual([]);

  line.set('up');
  await page.getByText('Staff have been alerted. The family hears in 5 minutes').waitFor();
  await page.getByText('Taken by The teacher').waitFor();
  await app.mailTo(teacher.email, /Asha Rao/);
  expect(await app.mails(parent.email)).toEqual([]);
  app.clock.advance(301);
  await app.mailTo(parent.email, /Missing/);
  await page.getByText('The alert has gone to the staff and the family').waitFor();
  await press(page, 'I have found Asha Rao');
  await press(page, 'Yes, Asha Rao is here');
  await app.mailTo(parent.email, /^All clear/);
  await page.getByText('40 here').waitFor();

  // At home time the kept list does not know of a new custody note.
  app.clock.set(at('14:00'));
  await page.reload();
  await untilLive(page);
  await page.getByLabel('Roll call', { exact: true }).selectOption('Home time');
  await expectText(lineOf(page, guarded.name), 'Met by family');
  line.set('cut');
  await app.db.query(
    `insert into pupil_safety (school_id, student_id, custody_note) values ($1, $2, 'Court order')`,
    [school.id, guarded.id],
  );
  await press(page, 'Save roll');
  await press(page, 'Confirm and save');
  await page.getByText('Kept on this device').waitFor();
  line.set('up');
  await page.getByText('The office has been sent a message').waitFor();
  const { text } = await app.mailTo(school.head.email, /^Not saved: 5th-A, Home time/);
  expect(text).toContain(`${guarded.name}: sent home (must name the adult who collected)`);
  expect(await whereIs(school.head, asha)).toMatchObject({ state: 'gone-home' });
  expect(await whereIs(school.head, guarded)).toMatchObject({ state: 'at-school' });
});
