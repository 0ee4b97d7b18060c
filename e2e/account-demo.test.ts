import { DEMO_ACCOUNTS } from '#domain/demo';
import { useApp } from '#testing/use-app';
import { submitSignIn } from './support/accounts.js';
import { dismissToasts, press, useBrowsers } from './support/browser.js';
import { expectToast, whileCutOff } from './support/forms.js';

const open = useBrowsers();
const app = useApp({ demo: true });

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
