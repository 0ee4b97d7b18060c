import { randomUUID } from 'node:crypto';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';

const open = useBrowsers();
const app = useApp({ env: { SUPPORT_EMAIL: 'help@example.com', MONTHLY_PRICE: '2000' } });

const heading = (page, name: string) => page.getByRole('heading', { level: 1, name }).waitFor();

test('the landing page makes its offer, and every link on it leads somewhere', async () => {
  const page = await open(app.url, PHONE);
  await heading(page, 'Ensuring Student Safety Through Daily Tracking');
  expect(
    await page.getByRole('list', { name: 'Features' }).getByRole('heading').allTextContents(),
  ).toEqual([
    'Instant Attendance Tracking',
    'Daily Progress Updates',
    'Quick Response System',
    'Comprehensive Analytics',
  ]);
  await expectText(page.getByRole('region', { name: 'success' }), /illustrative.*98%.*92%.*100%/);
  await expectText(page.getByRole('region', { name: 'Early Bird' }), /3 months free.*₹2,000/);
  await page.getByRole('button', { name: 'Fatima' }).click();
  await page.getByText('hear about Fatima and Meera').waitFor();

  const footer = page.getByRole('contentinfo');
  expect(await footer.getByRole('link', { name: 'help@example.com' }).getAttribute('href')).toBe(
    'mailto:help@example.com',
  );
  for (const name of ['About', 'Features', 'Privacy', 'Support', 'Terms']) {
    await follow(footer, name);
    await heading(page, name);
  }
  await page.getByText('No terms have been published').waitFor();

  await press(page, 'Menu');
  await follow(page, 'Register');
  await heading(page, 'Create your account');
  await page.goto(app.url);
  await follow(page, 'Register Now');
  await page.getByRole('button', { name: 'Sign Up as School' }).waitFor();
});

test('a visitor finds an approved school and reads its classes; only a parent is offered a dashboard', async () => {
  const school = await createSchool(app, { name: 'Gulmohar Vidyalaya' });
  await createSchool(app, { name: 'Gulmohar Unapproved', approvedAt: null });
  const { parent } = await school.addFamily();
  await school.addClass('6th', 'B');
  await app.db.query('update class set capacity = 4 where school_id = $1', [school.id]);

  const page = await open(app.url, PHONE);
  const search = page.getByPlaceholder('Search for schools...');
  const found = page.getByRole('list', { name: 'Schools found' });
  await search.fill('no such school');
  await page.getByText('No schools found matching your search').waitFor();
  await search.fill('MOHAR');
  await expectText(found, /^Gulmohar Vidyalaya1 School Road.*View$/);
  expect(await found.getByRole('listitem').count()).toBe(1);
  await search.clear();
  await found.waitFor({ state: 'detached' });
  await search.fill('mohar');
  await follow(found, 'View');

  await heading(page, 'Gulmohar Vidyalaya');
  await expectText(page.getByRole('main'), /The Principal.*2001.*Classes2.*1 out of 8/);
  expect(await page.getByRole('row', { name: '5th' }).getByRole('cell').allTextContents()).toEqual([
    '1',
    '4',
    '25%',
  ]);
  expect(await page.getByRole('link', { name: 'Parent Dashboard' }).count()).toBe(0);
  await press(page, 'Back');
  await press(page, 'Menu');
  await follow(page.getByRole('banner'), 'Sign In');
  await signIn(page, 'Parent', parent.email);
  await page.goto(`${app.url}/school/${school.id}`);
  await follow(page, 'Parent Dashboard');
  await page.waitForURL('**/parent-dashboard/overview');

  for (const id of [randomUUID(), 'not-an-id']) {
    await page.goto(`${app.url}/school/${id}`);
    await heading(page, 'School not found');
  }
  await follow(page, 'Return to Home');
  await heading(page, 'Ensuring Student Safety');
});

test('the landing page forwards a confirmation with its query and hash, and nothing else', async () => {
  const page = await open(`${app.url}/?utm_source=letter#top`);
  await heading(page, 'Ensuring Student Safety');
  for (const rest of [
    '?code=abc',
    '?token=abc&email=a%40example.com#part',
    '?confirmation_token=abc',
    '?type=email-confirm',
    '#access_token=abc',
  ]) {
    await page.goto(`${app.url}/${rest}`);
    await page.waitForURL(`${app.url}/confirm-email${rest}`);
  }
});

test('/api/auth-redirect forwards by type, and carries over only what it should', async () => {
  const page = await open('about:blank');
  const carried = { token: 'abc', code: 'def', email: 'a+b@example.com', verified: 'true' };
  for (const [type, path] of Object.entries({
    'email-confirm': '/confirm-email',
    'password-reset': '/reset-password',
    'email-change': '/change-email-success',
    reauthentication: '/confirm-reauthentication',
    other: '/',
  })) {
    const query = new URLSearchParams({ type, ...carried, extra: 'dropped' });
    const response = await page.goto(`${app.url}/api/auth-redirect?${query}`);
    const landed = new URL(response!.url());
    expect([landed.pathname, Object.fromEntries(landed.searchParams)]).toEqual([path, carried]);
  }
  await page.goto(`${app.url}/api/auth-redirect`);
  await heading(page, 'Ensuring Student Safety');
});
