import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { useApp } from '#testing/use-app';
import { DEMO } from '#core/operations/demo/school';
import { submitSignIn, untilLive } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import {
  expectEightInView,
  issueOf,
  markPresent,
  saveRegister,
  tap,
  todaysAnswer,
} from './support/dashboards.js';
import { whileCutOff } from './support/forms.js';
import { dismissToasts, expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp({ demo: true });

test('one browser plays both roles, follows the pretend phone, and resets the day', async () => {
  const school = await open(`${app.url}/login?demo=school`);
  await untilLive(school);
  const banner = school.getByRole('complementary', { name: 'Demo' });
  await expectText(banner, 'No mail leaves this machine');
  const windowFrom = async (action: () => Promise<void>) => {
    const [page] = await Promise.all([school.context().waitForEvent('page'), action()]);
    await page.waitForURL(/^http/);
    return page;
  };

  const parent = await windowFrom(() => press(banner, 'Open as parent'));
  await untilLive(parent);
  expect(parent.url()).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/parent-dashboard\/overview$/);
  const inbox = await windowFrom(() => press(banner, 'Phone'));
  await inbox.getByRole('region', { name: "Priya Sharma's phone" }).waitFor();

  await markPresent(parent);
  await school.reload();
  await follow(school, `Take ${DEMO.className}'s register`);
  await tap(school, DEMO.childName);
  await saveRegister(school);
  await issueOf(parent, DEMO.childName).waitFor();

  await press(inbox, 'Decline');
  await inbox.getByRole('button', { name: 'Safe with me' }).waitFor();
  await inbox.setViewportSize(PHONE);
  await press(inbox, 'Whose phone?');
  await inbox.getByRole('button', { name: /^Kavita Menon/ }).click();
  await inbox.getByRole('button', { name: /^Mail/ }).click();
  await inbox.getByRole('button', { name: /^Missing/ }).click();
  const linked = await windowFrom(() =>
    inbox.frameLocator('iframe').getByRole('link').first().click(),
  );
  await expectText(issueOf(linked, DEMO.childName), 'Missing for');

  await dismissToasts(school);
  await press(banner, 'Reset today');
  await expectText(todaysAnswer(parent), 'The register is not taken yet');
  await school.getByRole('button', { name: 'Save register' }).waitFor();
});

test('a phone shows eight pupils of the register at once, even under the banner', async () => {
  const school = await open(`${app.url}/login?demo=school`, PHONE);
  await follow(school, `Take ${DEMO.className}'s register`);
  await school.getByRole('complementary', { name: 'Demo' }).waitFor();
  await expectEightInView(school);
});

test('the demo accounts need no password, and the teacher lands on the register', async () => {
  const page = await open(`${app.url}/login`);
  await whileCutOff(page, 'auth/login', async () => {
    await page.getByRole('button', { name: 'School Account' }).click();
    await expectToast(page, 'Demo login error');
  });
  await submitSignIn(page, 'Parent', DEMO_ACCOUNTS.parent.email.toUpperCase(), '');
  await expectToast(page, 'Demo login successful');
  await page.waitForURL('**/parent-dashboard/overview');

  await page.goto(`${app.url}/login?demo=teacher`);
  await page.waitForURL('**/school-dashboard/attendance*');
  await dismissToasts(page);
  await press(page, 'Sign Out');
  await press(page, 'Or sign in as the class teacher');
  await page.waitForURL('**/school-dashboard/attendance*');
});

test('a signed-in admin is sent to the admin panel from sign-in, sign-up and the dashboards', async () => {
  const page = await open(`${app.url}/admin`);
  await press(page, 'Use the demo admin');
  await page.getByRole('button', { name: 'Sign Out' }).waitFor();
  for (const path of [
    '/login',
    '/register',
    '/school-dashboard',
    '/parent-dashboard',
    '/account',
  ]) {
    await page.goto(app.url + path);
    await page.waitForURL('**/admin');
  }
});

test('a newcomer sees a child go missing after lunch, in four taps', async () => {
  const school = await open(`${app.url}/login?demo=school`);
  await press(school, 'Skip to after lunch');
  await school.getByRole('main').getByText(DEMO.childName, { exact: true }).click();
  await press(school, 'Save roll');
  await press(school, 'Confirm and save');
  await school.getByRole('link', { name: '1 missing' }).waitFor();
});
