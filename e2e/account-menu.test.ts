import { Client, PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { linkIn, signIn, submitSignIn } from './support/accounts.js';
import { expectText, PHONE, press, useBrowsers } from './support/browser.js';
import {
  chooseFromAccountMenu,
  expectAlert,
  expectHeading,
  fillIn,
  openAccountMenu,
  whileCutOff,
} from './support/forms.js';
import { expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test("the head edits the school's details, which a teacher is not offered", async () => {
  const school = await createSchool(app);
  await createSchool(app, { phone: '8000000001' });
  const page = await open(`${app.url}/login`);
  await signIn(page, 'School', school.head.email);
  await expectText(await openAccountMenu(page), /School Details.*Referral/);
  await page.keyboard.press('Escape');
  await chooseFromAccountMenu(page, 'School Details');
  await fillIn(page, { 'School Name': 'Gulmohar School', 'Phone Number': '8000000001' });
  await press(page, 'Save Changes');
  await expectAlert(page, 'already registered with another school');
  await fillIn(page, { 'Phone Number': '8000000002' });
  await press(page, 'Save Changes');
  await expectToast(page, 'Details saved');
  expect(await school.head.must('GET', '/school')).toMatchObject({
    name: 'Gulmohar School',
    phone: '8000000002',
    city: 'New Delhi',
  });

  const teacher = await open(`${app.url}/account/school`);
  await signIn(teacher, 'School', (await school.addStaff('teacher')).email);
  await expectHeading(teacher, 'My Details');
  expect(await (await openAccountMenu(teacher)).getByRole('link').allInnerTexts()).toEqual([
    'My Details',
    'Alerts',
    'Roles and Schools',
    'Change Email',
    'Change Password',
    'Signed-in Devices',
  ]);
  expect(await teacher.getByRole('navigation').getByRole('link', { name: 'Staff' }).count()).toBe(
    0,
  );
  expect(await page.getByRole('navigation').getByRole('link', { name: 'Staff' }).count()).toBe(1);
});

test('a parent edits their details, signs out another device and changes the password', async () => {
  const { parent } = await (await createSchool(app)).addFamily();
  const [phone, laptop] = [await open(`${app.url}/login`, PHONE), await open(`${app.url}/login`)];
  await signIn(phone, 'Parent', parent.email);
  await signIn(laptop, 'Parent', parent.email);

  await chooseFromAccountMenu(phone, 'My Details');
  await fillIn(phone, { 'Full Name': 'Meera Rao', 'Phone Number': '8000000003' });
  await phone.getByLabel('State').selectOption('Kerala');
  await phone.getByLabel('City').selectOption('Kochi');
  await press(phone, 'Save Changes');
  await phone.getByRole('button', { name: 'Welcome, Meera Rao' }).waitFor();
  expect(await parent.must('GET', '/account')).toMatchObject({
    phone: '8000000003',
    city: 'Kochi',
  });

  await chooseFromAccountMenu(phone, 'Signed-in Devices');
  await expectText(phone.getByRole('listitem').first(), /Chrome on .*This device/);
  await phone.getByRole('button', { name: 'Sign out Chrome' }).click();
  await expectHeading(laptop, 'Welcome Back');

  await chooseFromAccountMenu(phone, 'Change Password');
  const password = 'monsoon mornings';
  await fillIn(phone, {
    'Current Password': 'not the one',
    'New Password': password,
    'Confirm Password': password,
  });
  await press(phone, 'Change Password');
  await expectAlert(phone, 'Incorrect password. Please try again.');
  await fillIn(phone, { 'Current Password': PASSWORD });
  await press(phone, 'Change Password');
  await phone.getByText('Password changed').waitFor();
  await chooseFromAccountMenu(phone, 'Signed-in Devices');
  await phone.getByText('You are not signed in anywhere else').waitFor();
  await new Client(app).signIn({ email: parent.email, userType: 'parent', password });
});

test('an account is deleted once its link is opened on another device, and the contact stays', async () => {
  const school = await createSchool(app);
  const { parent, pupil } = await school.addFamily();
  const page = await open(`${app.url}/login`, PHONE);
  await signIn(page, 'Parent', parent.email);
  await chooseFromAccountMenu(page, 'Delete Account');
  await expectText(page.getByRole('main'), "The school's contact record and its alerts stay");
  await press(page, 'Email me a link');
  await page.getByText('Waiting for you to open the link').waitFor();
  expect(await page.getByRole('button', { name: 'Delete my account' }).count()).toBe(0);

  const link = linkIn(await app.mailTo(parent.email));
  const laptop = await open('about:blank');
  await whileCutOff(laptop, 'auth/confirm-reauthentication', async () => {
    await laptop.goto(link);
    await expectAlert(laptop, 'An error occurred during verification');
  });
  await press(laptop, 'Try again');
  await expectToast(laptop, 'Reauthentication successful');
  await laptop.reload();
  await laptop.getByRole('heading', { name: 'Already done' }).waitFor();
  await laptop.goto(link.replace('token=', 'token=0'));
  await expectAlert(
    laptop,
    'Failed to verify your identity. The verification link may be invalid or expired.',
  );

  await press(page, 'Delete my account');
  await expectToast(page, 'Your account has been deleted');
  await submitSignIn(page, 'Parent', parent.email);
  await expectAlert(page, 'Invalid email or password');
  const { items } = await school.head.must('GET', `/students/${pupil.id}/contacts`);
  expect(items).toMatchObject([{ email: parent.email, linked: false }]);
});

test('a language chosen on one device follows the account to another', async () => {
  const { parent } = await (await createSchool(app)).addFamily();
  const first = await open(`${app.url}/login`, PHONE);
  await signIn(first, 'Parent', parent.email);
  await press(first, 'Language');
  await press(first, 'हिंदी');
  await first.getByRole('heading', { level: 1, name: 'सारांश' }).waitFor();
  await eventually(async () => expect((await parent.must('GET', '/account')).language).toBe('hi'));

  const second = await open(`${app.url}/login`);
  await submitSignIn(second, 'Parent', parent.email);
  await second.getByRole('heading', { level: 1, name: 'सारांश' }).waitFor();
  expect(await second.locator('html').getAttribute('lang')).toBe('hi');

  // The next person on that device has chosen nothing.
  const saves = [];
  second.on('request', (request) => request.method() === 'PATCH' && saves.push(request.url()));
  const { email } = (await (await createSchool(app)).addFamily()).parent;
  await second.request.post(`${app.url}/api/v1/auth/login`, {
    data: { email, password: PASSWORD, userType: 'parent' },
  });
  await second.reload();
  await second.getByText(email, { exact: true }).waitFor();
  expect(saves).toEqual([]);
});
