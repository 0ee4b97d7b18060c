import { createSchool, newEmail } from '#testing/school';
import { useApp } from '#testing/use-app';
import { linkIn, signIn, signUpSchool, submitSignIn, untilLive } from './support/accounts.js';
import {
  dismissToasts,
  expectText,
  follow,
  PHONE,
  press,
  toasts,
  useBrowsers,
} from './support/browser.js';
import { goToTab, issueOf, markPresent, todaysAnswer } from './support/dashboards.js';

const open = useBrowsers();
const app = useApp();

test('an unconfirmed account is refused, gets a new link, and is confirmed by pasting it', async () => {
  const email = newEmail();
  const page = await open(`${app.url}/register`, PHONE);
  await signUpSchool(page, { name: 'Peepal School', email });
  await follow(page, 'Go to Login');
  await app.mailTo(email, /Confirm/);
  await submitSignIn(page, 'School', email);
  await press(page, 'Resend Verification Email');
  await toasts(page).getByText('Verification email sent').waitFor();
  await app.settled();

  await page.goto(`${app.url}/?token=0123456789abcdef`);
  await expectText(page.getByRole('alert'), 'The verification link may have expired');
  await page.getByLabel('Verification token').fill(linkIn(await app.mailTo(email, /Confirm/)));
  await press(page, 'Verify Email');
  await page.waitForURL('**/login?verified=true');

  await submitSignIn(page, 'Parent', email);
  await expectText(page.getByRole('alert'), 'registered as a school, not a parent');
  await signIn(page, 'School', email);
  for (const path of ['/login', '/parent-dashboard/issues', '/school-dashboard/unknown']) {
    await page.goto(app.url + path);
    await page.waitForURL('**/school-dashboard/overview');
  }
  await page.goto(`${app.url}/nowhere`);
  await page.getByRole('heading', { name: 'Oops! Page not found' }).waitFor();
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
  await expectText(toasts(parent).filter({ hasText: 'Child missing' }), pupil.name);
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
