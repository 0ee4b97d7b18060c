import type { Page } from 'playwright-core';
import { PASSWORD } from '#testing/client';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { linkIn, signIn, submitSignIn, untilLive } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import {
  chooseFromAccountMenu,
  expectAlert,
  expectHeading,
  fillIn,
  whileCutOff,
} from './support/forms.js';
import { expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

const NEW_PASSWORD = 'tamarind';

async function resetTo(page: Page, password: string, again = password) {
  await fillIn(page, { 'New Password': password, 'Confirm Password': again });
  await press(page, 'Reset Password');
}

async function askToMove(page: Page, email: string, password = PASSWORD) {
  await fillIn(page, { 'New Email Address': email, 'Current Password': password });
  await press(page, 'Change Email');
}

async function givePassword(page: Page) {
  await fillIn(page, { Password: PASSWORD });
  await press(page, 'Verify Email');
}

test('a forgotten password is reset by a link that works once and ends every sign-in', async () => {
  const { head } = await createSchool(app);
  const { phone } = await head.must('PATCH', '/account', { phone: newPhone() });
  const elsewhere = await open(`${app.url}/login`);
  await signIn(elsewhere, 'School', head.email);

  const page = await open(`${app.url}/login`, PHONE);
  await press(page, 'Forgot password?');
  await press(page, 'Send Reset Link');
  await expectAlert(page, 'Please enter your email address');
  await fillIn(page, { Email: head.email });
  await whileCutOff(page, 'auth/forgot-password', async () => {
    await press(page, 'Send Reset Link');
    await expectAlert(page, 'An error occurred while requesting password reset');
    await expectToast(page, 'Password reset request failed');
  });
  await press(page, 'Send Reset Link');
  await expectToast(page, 'Password reset email sent');
  await expectText(page.getByRole('main'), /spam.*Return to Login/);

  const link = linkIn(await app.mailTo(head.email, /password/i));
  await page.goto(link);
  await page.getByText('At least 6 characters').waitFor();
  await resetTo(page, NEW_PASSWORD);
  await expectAlert(page, 'Please say whether the number is yours');
  const question = page.getByRole('group', { name: `Is ${phone} your number?` });
  await question.getByLabel('Yes, keep it').check();
  await resetTo(page, NEW_PASSWORD, 'another');
  await expectAlert(page, 'Passwords do not match');
  await resetTo(page, 'tamar');
  await expectAlert(page, 'Password must be at least 6 characters long');
  await resetTo(page, 'password');
  await expectAlert(page, 'one of the most common');
  await whileCutOff(page, 'auth/reset-password', async () => {
    await resetTo(page, NEW_PASSWORD);
    await expectAlert(page, 'Failed to reset password. Please try again.');
  });
  await resetTo(page, NEW_PASSWORD);
  await expectHeading(page, 'Password Reset Successful!');
  await expectToast(page, 'Password reset successful');
  await expectHeading(elsewhere, 'Welcome Back');
  await page.waitForURL('**/login');
  await submitSignIn(page, 'School', head.email, NEW_PASSWORD);
  await untilLive(page);
  expect(await app.db.query('select phone from account where id = $1', [head.id])).toEqual([
    { phone },
  ]);

  await elsewhere.goto(link);
  await expectHeading(elsewhere, 'Already done');
  await elsewhere.goto(link.replace('token=', 'token=0'));
  await expectHeading(elsewhere, 'Invalid or Expired Link');
  await elsewhere.goto(`${app.url}/reset-password`);
  await expectAlert(elsewhere, 'Password reset token is missing or invalid');
  await follow(elsewhere, 'Request New Link');
  await follow(elsewhere, 'Back to Login');
  await expectHeading(elsewhere, 'Welcome Back');
});

test("an unproven head's reset removes nobody unasked, and keeps only those ticked", async () => {
  const { head, addStaff, classId } = await createSchool(app);
  const contacts = [{ phone: '9876543210' }];
  await head.must('POST', '/students', { name: 'Esha Khan', classId, contacts });
  const [clerk, stranger] = [await addStaff('office'), await addStaff('office')];
  await app.db.query(`update account set unproven = 'sign-up' where id = $1`, [head.id]);
  await clerk.must('POST', '/auth/forgot-password', { email: head.email });
  const page = await open(linkIn(await app.mailTo(head.email, /password/i)), PHONE);
  await expectText(
    page.getByRole('group', { name: 'Other contacts' }),
    'No name given · Contact of Esha Khan',
  );
  await page.getByRole('checkbox', { name: clerk.email }).check();
  await resetTo(page, NEW_PASSWORD);
  await page.getByText('Tick everyone who should keep access').waitFor();
  await page.getByRole('checkbox', { name: 'Remove the rest' }).check();
  await press(page, 'Reset Password');
  await expectToast(page, 'Password reset successful');
  expect((await clerk.get('/classes')).status).toBe(200);
  expect((await stranger.get('/classes')).status).toBe(401);
});

test('a parent moves to a new address, and the old one is told', async () => {
  const school = await createSchool(app);
  const { parent } = await school.addFamily();
  const moved = newEmail();
  const page = await open(`${app.url}/login`, PHONE);
  await signIn(page, 'Parent', parent.email);
  await chooseFromAccountMenu(page, 'Change Email');
  await press(page, 'Cancel');
  await page.waitForURL('**/parent-dashboard/overview');
  await chooseFromAccountMenu(page, 'Change Email');
  await page.waitForURL('**/parent-dashboard/change-email');
  expect(await page.getByLabel('Current Email').inputValue()).toBe(parent.email);

  for (const [email, password, message] of [
    ['', PASSWORD, 'Please enter your new email address'],
    [
      parent.email.toUpperCase(),
      PASSWORD,
      'New email address must be different from your current email',
    ],
    [moved, '', 'Please enter your password to confirm'],
    [moved, 'not the one', 'Incorrect password. Please try again.'],
  ]) {
    await askToMove(page, email, password);
    await expectAlert(page, message);
  }
  await expectToast(page, 'Email change failed');
  await whileCutOff(page, 'account/email', async () => {
    await askToMove(page, moved);
    await expectAlert(page, 'An error occurred while changing your email');
  });
  await askToMove(page, moved);
  await expectToast(page, 'Email update initiated');
  await page.getByText(`Open the link we sent to ${moved}`).waitFor();
  expect(await page.evaluate(() => history.state.usr)).toEqual({
    emailChangeInitiated: true,
    newEmail: moved,
  });
  await app.settled();
  expect((await app.mailTo(parent.email)).text).toContain(moved);

  const link = linkIn(await app.mailTo(moved));
  await page.goto(`${link}&email=someone-else@example.com`);
  await expectHeading(page, 'Email Changed Successfully!');
  await expectToast(page, 'Email updated successfully');
  await follow(page, 'Continue to Dashboard');
  await chooseFromAccountMenu(page, 'My Details');
  await expectText(page.getByRole('main'), moved);
  await page.goto(link);
  await expectHeading(page, 'Already done');
});

test('a teacher confirms a new address on another device, once nobody else has taken it', async () => {
  const teacher = await (await createSchool(app)).addStaff('teacher');
  const [taken, moved] = [newEmail(), newEmail()];
  await teacher.must('POST', '/account/email', { newEmail: taken, password: PASSWORD });
  const tooLate = linkIn(await app.mailTo(taken));
  await teacher.must('POST', '/auth/register', schoolForm({ email: taken }));
  const phone = await open(tooLate, PHONE);
  await givePassword(phone);
  await expectAlert(phone, 'This email is already registered. Please try with a different email.');

  const desk = await open(`${app.url}/login`);
  await signIn(desk, 'School', teacher.email);
  await desk.waitForURL('**/school-dashboard/attendance*');
  await chooseFromAccountMenu(desk, 'Change Email');
  await askToMove(desk, moved);
  const link = linkIn(await app.mailTo(moved));
  await whileCutOff(phone, 'auth/mailed-link', async () => {
    await phone.goto(link);
    await expectAlert(phone, 'An error occurred during email change confirmation');
  });
  await press(phone, 'Try again');
  await givePassword(phone);
  await expectToast(phone, 'Email change confirmed');
  await expectText(phone.getByRole('main'), `Please sign in with your new email, ${moved}`);
  await desk.getByRole('link', { name: moved }).waitFor();
  expect(await desk.getByText('Confirm your new email').count()).toBe(0);
});

test('a link without its token says so', async () => {
  const page = await open(`${app.url}/change-email-success`, PHONE);
  await expectAlert(page, 'No verification token found in URL');
  await page.goto(`${app.url}/confirm-reauthentication`);
  await expectAlert(page, 'No reauthentication token found in URL');
  await follow(page, 'Return to Login');
  await expectHeading(page, 'Welcome Back');
});
