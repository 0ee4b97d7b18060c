import { globSync, readFileSync } from 'node:fs';
import type { Page, Response } from 'playwright-core';
import { familyToRing } from '#testing/calls';
import { createSchool, newPhone } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { countLoads, expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { issueOf } from './support/dashboards.js';

const open = useBrowsers();
const app = useApp();

const MARATHI = Object.assign(
  {},
  ...globSync(['libs/locales/mr/*/*.json', 'web/src/locales/mr/*.json']).map((file) =>
    JSON.parse(readFileSync(file, 'utf8')),
  ),
);

/** The catalogues' Marathi for an English text. */
function mr(english: string): string {
  expect([english, MARATHI[english]]).toEqual([
    english,
    expect.stringMatching(/\p{sc=Devanagari}/u),
  ]);
  return MARATHI[english];
}

const oneMissing = (page: Page) => page.getByRole('link', { name: '1 missing' });
const isSave = (response: Response) => response.request().method() === 'PUT';

async function monitoring(school): Promise<Page> {
  const page = await open(`${app.url}/school-dashboard/monitoring`, PHONE);
  await signIn(page, 'School', school.head.email);
  return page;
}

/** Counts the taps on that page from now on, through reloads too. */
async function countTaps(page: Page) {
  let taps = 0;
  await page.exposeFunction('tapped', () => (taps += 1));
  const listen = () => addEventListener('pointerdown', () => window.tapped(), true);
  await page.addInitScript(listen);
  await page.evaluate(listen);
  return () => taps;
}

test('a parent with only a mobile goes from a slip to answering an alert on WhatsApp, in Marathi', async () => {
  const school = await createSchool(app);
  const pupil = await school.addPupil({ name: 'Pranav Kulkarni', email: null });
  const mobile = newPhone();
  await app.db.query(`update contact set name = 'Rekha Kulkarni', phone = $2 where id = $1`, [
    ...[pupil.contactId, mobile],
  ]);
  const { items } = await school.head.must('POST', '/guardian-invitations/slips', {
    studentId: pupil.id,
  });
  const [parent, phone, office] = await Promise.all([
    open(items[0].url, PHONE),
    open(`${app.url}/demo/inbox?to=${mobile}`, PHONE),
    monitoring(school),
  ]);
  const loads = countLoads(office, phone);

  const taps = await countTaps(parent);
  await press(parent, 'Language');
  await press(parent, 'मराठी');
  await parent.getByLabel(mr('Mobile number')).click();
  await parent.keyboard.type(mobile);
  await parent.getByLabel(mr('Send me alerts on WhatsApp')).check();
  await press(parent, mr('Send me a code'));
  const sms = await phone.getByRole('log', { name: 'SMS' }).getByRole('article').innerText();
  await parent.getByLabel(mr('Six-digit code')).waitFor();
  await parent.keyboard.type(/\b\d{6}\b/.exec(sms)[0]);
  await parent.waitForURL('**/parent-dashboard/overview*');
  await expectText(parent.getByRole('main'), pupil.name);
  // Two for the language, and then the number's field, the tick and the button.
  expect(taps()).toBe(5);

  const mark = parent.getByRole('region', { name: mr('Your mark for today') });
  await press(mark, mr('Present'));
  await Promise.all([parent.waitForResponse(isSave), press(mark, mr('Save'))]);
  await school.head.mark(pupil, 'absent');
  const issue = issueOf(office, pupil.name);
  await oneMissing(office).waitFor();
  await issueOf(parent, pupil.name).waitFor();

  await press(phone, 'Decline');
  const chat = phone.getByRole('log', { name: 'WhatsApp' });
  await chat.getByRole('button', { name: mr('Safe with me') }).waitFor();
  await expectText(issue, 'Alert to Rekha Kulkarni: delivered by SMS, read on WhatsApp.');
  await press(chat, mr('Safe with me'));
  await expectText(chat, mr('The school has your answer.'));
  await oneMissing(office).waitFor({ state: 'detached' });
  expect((await school.head.issuesOf(pupil))[0].accountedFor).toBe(true);
  expect(loads()).toBe(0);
});

test('a search ends from the keypad, with the second press', async () => {
  const school = await createSchool(app);
  const family = await familyToRing(app, school);
  const [phone, office] = await Promise.all([
    open(`${app.url}/demo/inbox?to=${family.mother.phone}`, PHONE),
    monitoring(school),
  ]);
  await family.goMissing();
  await press(phone, 'Answer');
  const words = phone.getByRole('log', { name: 'What the call says' });
  await expectText(words, 'If you know where Asha Rao is, press 1');

  await press(phone, '1');
  await expectText(words, 'press 9');
  expect((await family.issue()).accountedFor).toBe(false);
  await oneMissing(office).waitFor();

  await press(phone, '9');
  await expectText(words, 'The school has your answer. Asha Rao is accounted for');
  await phone.getByText('Call ended').waitFor();
  await oneMissing(office).waitFor({ state: 'detached' });
  expect(await family.timeline()).toContain('Call to Meera Rao: answered on the keypad.');
});
