import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { useApp } from '#testing/use-app';
import { confirmEmail, linkIn, signIn, signUpSchool } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, registerLines, saveRegister, tap } from './support/dashboards.js';
import { watchRefusals } from './support/refusals.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test("the checklist leads a new school from sign-up to a teacher's first saved register", async () => {
  const school = { name: 'Amaltas School', email: newEmail('head') };
  const head = await open(`${app.url}/register`);
  await signUpSchool(head, school);
  await confirmEmail(head, app, school.email);
  await signIn(head, 'School', school.email);
  const checklist = head.getByRole('region', { name: 'Set up your school' });
  await expectText(checklist, '0 of 5 steps done');

  await follow(checklist, 'Import pupils');
  await head.getByLabel('Roster file').setInputFiles('testing/fixtures/roster-plain.csv');
  await press(head, 'Import 120 pupils');
  await expectText(head.getByRole('main'), '120 pupils in 3 classes');
  await goToTab(head, 'Overview');
  await follow(checklist, 'Set the calendar');
  await press(head, 'These are right for us');
  await goToTab(head, 'Overview');

  await follow(checklist, 'Invite staff');
  const email = newEmail('teacher');
  await press(head, 'Invite a colleague');
  await head.getByLabel('Name').fill('Meera Pillai');
  await head.getByLabel('Email').fill('meera@school');
  await head.getByRole('checkbox', { name: '5th-A' }).check();
  await press(head, 'Send invitation');
  await head.locator('input[type=email][aria-invalid]:focus').fill(school.email);
  await press(head, 'Send invitation');
  await expectText(head.getByRole('dialog'), 'This email is already registered');
  await head.getByLabel('Email').fill(email);
  await press(head, 'Send invitation');
  await expectText(head.getByRole('region', { name: 'Pending invitations' }), 'Teacher · 5th-A');
  await goToTab(head, 'Overview');
  await expectText(checklist, '3 of 5 steps done');

  const invitation = linkIn(await app.mailTo(email));
  const teacher = await open(invitation, PHONE);
  const refused = watchRefusals(teacher);
  await teacher.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(teacher, 'Join the staff');
  await expectText(teacher.getByRole('main'), 'Passwords do not match');
  await teacher.getByLabel('Confirm Password', { exact: true }).fill(PASSWORD);
  await press(teacher, 'Join the staff');
  await signIn(teacher, 'School', email);
  await tap(teacher, 'आरव शर्मा');
  await saveRegister(teacher);

  await expectText(checklist, '4 of 5 steps done');
  await expectText(head.getByRole('link', { name: '5th-A' }), /1 absent.*Meera Pillai/);

  await goToTab(teacher, 'Calendar');
  await expectText(teacher.getByRole('main'), 'Only the head can change these');
  await teacher.goto(`${app.url}/school-dashboard/staff`);
  await expectText(teacher.getByRole('link', { name: 'Registers taken' }), '1 of 1');
  expect(refused).toEqual([]);
  await teacher.goto(invitation);
  await expectText(teacher.getByRole('main'), 'This invitation has been used');
});

test('a teacher with no class covers one for a day, is given it, and is removed, all live', async () => {
  const school = await createSchool(app);
  await school.addPupil();
  const [clerk, spare] = [await school.addStaff('office'), await school.addStaff('teacher')];
  const teacher = await open(`${app.url}/login`, PHONE);
  await signIn(teacher, 'School', spare.email);
  await expectText(teacher.getByRole('main'), 'You have no class today');

  const office = await open(`${app.url}/school-dashboard/staff`, PHONE);
  const refused = watchRefusals(office);
  await signIn(office, 'School', clerk.email);
  await dismissToasts(office);
  await press(office, 'Name a substitute');
  await office.getByLabel('Class').selectOption('5th-A');
  await office.getByLabel('Substitute', { exact: true }).selectOption('The teacher');
  await press(office, 'Save');
  await expectText(registerLines(teacher), 'Asha Rao');
  await press(office, 'Take back');
  await expectText(teacher.getByRole('main'), 'You have no class today');
  expect(await office.getByRole('button', { name: /Invite|Edit/ }).count()).toBe(0);
  expect(refused).toEqual([]);

  const head = await open(`${app.url}/school-dashboard/staff`);
  await signIn(head, 'School', school.head.email);
  await press(head, 'Edit The teacher');
  await head.getByRole('checkbox', { name: '5th-A' }).check();
  await press(head, 'Save');
  await expectText(registerLines(teacher), 'Asha Rao');
  await press(head, 'Edit The teacher');
  await press(head, 'Remove from staff');
  await press(head, 'Remove');
  await teacher.getByRole('heading', { name: 'Welcome Back' }).waitFor();

  await press(head, 'Edit The office');
  await press(head, 'Hand over the school');
  await press(head, 'Email me a link');
  const { searchParams } = new URL(linkIn(await app.mailTo(school.head.email, /Confirm that/)));
  await new Client(app).must('POST', '/auth/confirm-reauthentication', {
    token: searchParams.get('token'),
  });
  await press(head, 'Make The office the head');
  await expectText(head.getByRole('main'), 'The head invites staff');
  await office.getByRole('button', { name: 'Invite a colleague' }).waitFor();
});
