import type { Page } from 'playwright-core';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { DESKTOP, expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

async function openRoster(email: string, viewport = DESKTOP) {
  const page = await open(`${app.url}/school-dashboard/roster`, viewport);
  await signIn(page, 'School', email);
  return page;
}

const part = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const table = (page: Page) => page.getByRole('table', { name: 'Pupils' });
const field = (page: Page, label: string) =>
  page.getByRole('dialog').getByLabel(label, { exact: true });
const contact = (page: Page, place: number) =>
  page.getByRole('group', { name: `Contact ${place}` });

async function submit(page: Page, action: string) {
  await press(page.getByRole('dialog'), action);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await dismissToasts(page);
}

test('the office adds a class and a pupil, then transfers, withdraws and readmits her', async () => {
  const school = await createSchool(app);
  await school.addPupil({ name: 'प्रिया' });
  const page = await openRoster(school.head.email, PHONE);

  await page.getByRole('tab', { name: 'Classes' }).click();
  await press(page, 'Add a class');
  await field(page, 'Grade').selectOption('5th');
  await press(page, 'Add class');
  await expectText(page.getByRole('dialog'), 'There is already a class 5th-A');
  await field(page, 'Section').fill('b');
  await field(page, 'Capacity').fill('1');
  await submit(page, 'Add class');

  await press(page, 'Add a class');
  await field(page, 'Grade').selectOption('LKG');
  await submit(page, 'Add class');
  await press(page, 'Edit LKG-A');
  await press(page, 'Delete this class');
  await submit(page, 'Delete class');
  await expectText(page.getByRole('list', { name: 'Classes' }), /^5th-A.*5th-B0 pupils · 1 seat/);

  await follow(page, '5th-B');
  await press(page, 'Add a pupil');
  await field(page, "Pupil's name").fill("Maria D'Souza");
  await field(page, 'Name').fill('<b>Anita</b>');
  await field(page, 'Phone').fill('98765');
  await press(page, 'Add pupil');
  await expectText(contact(page, 1), '10 digits');
  await field(page, 'Phone').fill('+91 98765 43210');
  await field(page, 'Email').fill('anita@example.com');
  await submit(page, 'Add pupil');
  await expectText(table(page), '<b>Anita</b> 9876543210');
  expect(await table(page).getByRole('link').allTextContents()).toEqual(["Maria D'Souza"]);

  await follow(page, "Maria D'Souza");
  await press(page, 'Invite guardians by mail');
  await expectText(part(page, 'Contacts'), '1 invitation sent');
  expect((await app.mailTo('anita@example.com', /./)).text).toContain("Maria D'Souza");
  await press(page, 'Edit details');
  await field(page, 'Date of birth').fill('2016-08-03');
  await submit(page, 'Save details');
  await expectText(part(page, 'Details'), '3 Aug 2016');

  await press(page, 'Transfer');
  await field(page, 'To class').selectOption('5th-A');
  await field(page, 'From').fill('2026-08-01');
  await submit(page, 'Transfer');
  await expectText(part(page, 'Enrolment history'), '5th-B 22 Jul 2026 to 31 Jul 2026');

  await follow(page, 'Back to the roster');
  await follow(page, 'प्रिया');
  await press(page, 'Withdraw');
  await field(page, 'Last day').fill('2026-07-10');
  await submit(page, 'Withdraw');
  await expectText(page.getByRole('main'), 'Left on 10 Jul 2026');
  await follow(page, 'Back to the roster');
  await page.getByLabel('Enrolled or left').selectOption('Have left');
  await follow(page, 'प्रिया');
  await press(page, 'Readmit');
  await field(page, 'To class').selectOption('5th-B');
  await expectText(page.getByRole('dialog'), 'Full: 1 of 1 seat');
  await submit(page, 'Readmit');
  await expectText(part(page, 'Enrolment history'), '5th-B from 22 Jul 2026');
});

test("contacts are reordered freely, and a linked parent's new email is warned of", async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const [shared] = (await school.head.must('GET', `/students/${pupil.id}/contacts`)).items;
  const { name, phone, email } = shared;
  const sibling = { name: 'Ravi', classId: school.classId, contacts: [{ name, phone, email }] };
  await school.head.must('POST', '/students', sibling);
  const page = await openRoster(school.head.email);
  await follow(page, pupil.name);

  await press(page, 'Edit contacts');
  await expectText(contact(page, 1), 'Shared with Ravi');
  await press(page, 'Add a contact');
  await contact(page, 2).getByLabel('Name').fill('Next door');
  await contact(page, 2).getByLabel('Emergency contact').check();
  await press(contact(page, 2), 'Call earlier');
  await submit(page, 'Save contacts');
  await expectText(part(page, 'Contacts'), /Next doorEmergency.*The guardianLinked/);

  await press(page, 'Edit contacts');
  await contact(page, 2).getByLabel('Email').fill('new@example.com');
  await expectText(page.getByRole('dialog'), /The guardian will lose access.*for Ravi too/);
  await submit(page, 'Save and end access');
  expect((await parent.get(`/students/${pupil.id}`)).status).toBe(404);
});

test('a teacher reads their own class, and can change nothing', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily({ name: 'K. Meena' });
  await school.addPupil({ name: 'Ravi', classId: await school.addClass('6th', 'A') });
  const note = { from: '2026-07-27', to: '2026-07-28', reason: 'A wedding' };
  await parent.must('POST', `/students/${pupil.id}/leave-notes`, note);
  await school.head.mark(pupil, 'absent');
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  const page = await openRoster(teacher.email);

  await page.goto(`${app.url}/school-dashboard/roster/promotion`);
  await expectText(page.getByRole('main'), '1 pupil in 1 class');
  const changes = page.getByRole('main').getByText(/^(Add|Import|Edit|Transfer|Withdraw|Invite)\b/);
  expect(await changes.count()).toBe(0);
  await follow(page, 'K. Meena');
  await expectText(part(page, 'Issues'), 'Unexplained absence, 22 Jul 2026');
  await expectText(part(page, 'Leave notes'), 'A wedding');
  await expectText(part(page, 'Contacts'), pupil.email);
  expect(await changes.count()).toBe(0);
});

test('a promotion follows the choices made in its preview, and last year stays readable', async () => {
  const school = await createSchool(app);
  const firstDay = '2025-04-01';
  const asha = await school.addPupil({ name: 'Asha', firstDay });
  for (const name of ['Bala', 'Charu']) await school.addPupil({ name, firstDay });
  await school.addPupil({ name: 'Dev', firstDay, classId: await school.addClass('6th', 'A') });
  await school.head.mark(asha, 'present', '2026-03-02');
  await school.head.mark(asha, 'half-day', '2026-03-03');
  const page = await openRoster(school.head.email, PHONE);

  await follow(page, 'Promote');
  await page.getByLabel('First day of the new year').fill('2026-04-01');
  const fifth = part(page, '5th-A');
  await fifth.getByLabel('Section').fill('B');
  await expectText(fifth, '6th-B, a new class, will have 3 pupils');
  await press(fifth, 'Pupils');
  await fifth.getByLabel('Bala').selectOption('Hold back');
  await fifth.getByLabel('Charu').selectOption('Leaves');
  await press(page, 'Review the promotion');
  await expectText(page.getByRole('dialog'), /leave the school: 6th-A.*Charu.*Held back: Bala/);
  await submit(page, 'Promote pupils');

  await expectText(page.getByRole('main'), '2 pupils in 2 classes');
  await expectText(table(page), /BalaClass5th-A.*AshaClass6th-B/);
  await follow(page, 'Asha');
  await expectText(part(page, 'Attendance'), 'No days marked yet');
  await page.getByLabel('Academic year').selectOption('2025–26');
  await expectText(part(page, 'Attendance'), '75.0%');
  await page.getByRole('button', { name: 'Tue 3 Mar: half-day' }).waitFor();
});

test('slips are put right: a promotion that is waiting, a joining date, a pupil entered twice', async () => {
  const school = await createSchool(app);
  const [asha, twice] = [await school.addPupil(), await school.addPupil({ name: 'Asha Twice' })];
  await school.head.must('POST', '/promotions', { from: '2027-04-01' });
  const page = await openRoster(school.head.email, PHONE);
  await follow(page, 'Promote');
  await press(page, 'Take it back');
  await submit(page, 'Take back');
  await page.getByRole('button', { name: 'Review the promotion' }).waitFor();

  await page.goto(`${app.url}/school-dashboard/roster/${asha.id}`);
  await press(page, 'Change joining date');
  await page.getByLabel('Joined on').fill('2027-07-22');
  await press(page, 'Save date');
  await expectText(page.getByRole('dialog'), /Is the year right\?.*Yes, go ahead/);
  await page.getByLabel('Joined on').fill('2025-06-02');
  await submit(page, 'Save date');
  await expectText(part(page, 'Enrolment history'), 'from 2 Jun 2025');

  await page.goto(`${app.url}/school-dashboard/roster/${twice.id}`);
  await press(page, 'Entered by mistake?');
  await submit(page, 'Delete');
  await expectText(page.getByRole('main'), '1 pupil in 1 class');
});
