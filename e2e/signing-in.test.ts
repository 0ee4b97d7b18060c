import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { linkIn, signIn, signUpSchool, submitSignIn, untilLive } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { expectAlert, expectHeading, fillIn, whileCutOff } from './support/forms.js';
import { goToTab, issueOf, markPresent, todaysAnswer } from './support/dashboards.js';
import { dismissToasts, expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test('an unconfirmed account is refused, gets a new link, and is confirmed by pasting it', async () => {
  const email = newEmail();
  const page = await open(`${app.url}/register`, PHONE);
  await signUpSchool(page, { name: 'Peepal School', email });
  await expectToast(
    page,
    'Registration initiated',
    'Please check your email for a confirmation link',
  );
  await expectText(
    page.getByRole('main'),
    'Registration successful! Please check your email for confirmation. You must verify your email before you can log in.',
  );
  await follow(page, 'Go to Login');
  await app.mailTo(email, /Confirm/);
  await submitSignIn(page, 'School', email);
  await expectToast(page, 'Email not verified', 'Email not confirmed. Please check your inbox');
  await expectText(page.getByRole('main'), 'Please verify your email before logging in.');
  await whileCutOff(page, 'auth/resend-confirmation', async () => {
    await press(page, 'Resend Verification Email');
    await expectToast(page, 'Error sending verification email');
  });
  await press(page, 'Resend Verification Email');
  await expectToast(
    page,
    'Verification email sent',
    'Please check your inbox for the verification link',
  );
  await app.settled();

  await page.goto(`${app.url}/?token=0123456789abcdef`);
  await expectText(page.getByRole('alert'), 'The verification link may have expired');
  await expectToast(page, 'Code expired', 'request a new one');
  await press(page, 'Verify Email');
  await page.getByText('Please enter a verification token').waitFor();
  await fillIn(page, { 'Verification token': 'abc-123' });
  await press(page, 'Verify Email');
  await expectAlert(page, 'Failed to verify your email. Please try again.');
  await expectToast(page, 'Invalid code');
  await page.getByText('Attempts: 1').waitFor();
  await page.getByLabel('Verification token').fill(linkIn(await app.mailTo(email, /Confirm/)));
  await press(page, 'Verify Email');
  await page.waitForURL('**/login?verified=true');
  await expectToast(page, 'Email verified successfully');
  await page.getByRole('button', { name: 'Sign In as School' }).waitFor();

  await submitSignIn(page, 'Parent', email);
  await expectText(page.getByRole('alert'), 'registered as a school, not a parent');
  await signIn(page, 'School', email);
  await expectToast(page, 'Login successful');
  for (const path of ['/login', '/parent-dashboard/issues', '/school-dashboard/unknown']) {
    await page.goto(app.url + path);
    await page.waitForURL('**/school-dashboard/overview');
  }
  await page.goto(`${app.url}/nowhere`);
  await page.getByRole('heading', { name: 'Oops! Page not found' }).waitFor();
});

test('confirmation tries three times when cut off, and its dialog sends a new link', async () => {
  const form = schoolForm();
  const page = await open('about:blank', PHONE);
  await page.request.post(`${app.url}/api/v1/auth/register`, { data: form });
  const link = linkIn(await app.mailTo(form.email, /Confirm/));
  let tries = 0;
  page.on('request', (request) => (tries += Number(request.url().endsWith('auth/confirm-email'))));
  await whileCutOff(page, 'auth/confirm-email', async () => {
    await page.goto(link);
    await expectAlert(page, 'An unexpected error occurred while verifying your email.');
    await expectToast(page, 'Verification failed');
    // That page would try again by itself when the signal returns.
    await page.goto(`${app.url}/confirm-email`);
  });
  expect(tries).toBe(3);

  await press(page, 'Resend Verification Email');
  const dialog = page.getByRole('dialog');
  await press(dialog, 'Send Email');
  await expectText(dialog, 'Please enter a valid email address.');
  await fillIn(page, { Email: form.email });
  await whileCutOff(page, 'auth/resend-confirmation', async () => {
    await press(dialog, 'Send Email');
    await expectText(dialog, 'Failed to send confirmation email');
    await expectToast(page, 'Failed to resend email');
  });
  await press(dialog, 'Send Email');
  await expectText(dialog, 'Confirmation email sent successfully.');
  await app.settled();
  await page.goto(linkIn(await app.mailTo(form.email, /Confirm/)));
  await expectHeading(page, 'Email Verified Successfully!');
  expect(tries).toBe(4);
  await page.goto(link);
  await expectHeading(page, 'Already done');

  await page.goto(`${app.url}/login`);
  await page.getByRole('main').getByText('Email verified').waitFor();
  await signIn(page, 'School', form.email);
  await page.goto(`${app.url}/confirm-email`);
  await press(page, 'Resend Verification Email');
  await fillIn(page, { Email: form.email });
  await press(dialog, 'Send Email');
  await expectToast(page, 'Email already verified');
});

test('a link opened in another browser asks for the password, or lets the sign-up be disowned', async () => {
  const [own, strangers] = [schoolForm(), schoolForm()];
  for (const form of [own, strangers]) await new Client(app).must('POST', '/auth/register', form);
  const page = await open(linkIn(await app.mailTo(strangers.email, /Confirm/)), PHONE);
  await press(page, 'I did not sign up');
  await press(page, 'Delete the sign-up');
  await expectText(page.getByRole('main'), 'your address is free to use');

  await page.goto(linkIn(await app.mailTo(own.email, /Confirm/)));
  await fillIn(page, { Password: 'not the one' });
  await press(page, 'Verify Email');
  await expectAlert(page, 'Incorrect password');
  await fillIn(page, { Password: PASSWORD });
  await press(page, 'Verify Email');
  await expectHeading(page, 'Email Verified Successfully!');
});

test('sign-in says what went wrong, then returns to where the visitor was going', async () => {
  const { head } = await createSchool(app);
  const page = await open(`${app.url}/account/devices`);
  await press(page, 'Sign In as Parent');
  await expectAlert(page, 'Please fill in all fields');
  await submitSignIn(page, 'School', head.email, 'not the one');
  await expectAlert(page, 'Invalid email or password');
  await expectToast(page, 'Login failed');
  await whileCutOff(page, 'auth/login', async () => {
    await submitSignIn(page, 'School', head.email);
    await expectToast(page, 'Login error');
  });
  await follow(page, 'Register');
  await follow(page, 'Sign In');
  await expectHeading(page, 'Welcome Back');
  await submitSignIn(page, 'School', head.email);
  await expectHeading(page, 'Signed-in Devices');
});

test('signing out in one tab signs out the other', async () => {
  const { head } = await createSchool(app);
  const first = await open(`${app.url}/login`);
  await signIn(first, 'School', head.email);
  const second = await first.context().newPage();
  await second.goto(`${app.url}/school-dashboard`);
  await untilLive(second);
  await dismissToasts(first);
  await press(first, 'Logout');
  await expectText(second.getByRole('heading', { level: 1 }), 'Welcome Back');
});

test('with no socket, and through a spell with no network, a parent stays signed in and informed', async () => {
  const { head, addFamily } = await createSchool(app);
  const { pupil, parent: account } = await addFamily();
  const parent = await open('about:blank', PHONE);
  await parent.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await parent.goto(`${app.url}/login`);
  await submitSignIn(parent, 'Parent', account.email);
  await expectText(parent.getByRole('status', { name: 'Connection' }), 'Polling');

  await parent.route('**/api/**', (route) => route.abort());
  await parent.reload();
  await parent.getByRole('heading', { name: 'Haazir cannot be reached' }).waitFor();
  await parent.unrouteAll();
  await markPresent(parent);

  await head.mark(pupil, 'absent');
  await expectText(issueOf(parent, pupil.name), 'Missing for');
  await expectToast(parent, 'Child missing', pupil.name);
});

test('the fullest header fits a phone whose typeface has not come', async () => {
  const { head, addFamily } = await createSchool(app);
  const { pupil, parent: account } = await addFamily();
  await account.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  const parent = await open('about:blank', PHONE);
  await parent.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await parent.route('**/*.woff*', (route) => route.abort());
  await parent.goto(`${app.url}/login`);
  await submitSignIn(parent, 'Parent', account.email);
  await parent.getByRole('link', { name: '1 missing' }).waitFor();
  await parent.evaluate(() => document.fonts.ready);
  const { x, width } = await parent.getByRole('button', { name: 'Logout' }).boundingBox();
  expect(x + width).toBeLessThanOrEqual(PHONE.width);
});

test('a tab left open overnight renews its token and shows the new day', async () => {
  const { head, addFamily } = await createSchool(app);
  const { pupil, parent: account } = await addFamily();
  await head.mark(pupil, 'present');
  const parent = await open('about:blank', PHONE);
  await parent.clock.install();
  await parent.goto(`${app.url}/login`);
  await signIn(parent, 'Parent', account.email);
  await expectText(todaysAnswer(parent), 'Asha Rao is at school');

  app.clock.advance(24 * 3600);
  await parent.clock.fastForward('01:01');
  await expectText(todaysAnswer(parent), 'The register is not taken yet');
  await markPresent(parent);
  await goToTab(parent, 'Attendance');
  await parent.getByRole('button', { name: 'Thu 23 Jul: parent marked present' }).waitFor();
});
