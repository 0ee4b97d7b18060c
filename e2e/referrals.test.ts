import { createSchool, newEmail } from '#testing/school';
import { useApp } from '#testing/use-app';
import { confirmEmail, signIn, signUpSchool } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp({ env: { MONTHLY_PRICE: '2000' } });

const planOf = (page) => page.getByRole('region', { name: 'Your plan' });

async function refer(page, name: string, email: string) {
  await page.getByLabel('School Name').fill(name);
  await page.getByLabel('School Email').fill(email);
  await press(page, 'Send Referral');
}

test('a referred school follows the mailed link and joins, and then both pay 30% less', async () => {
  const { head } = await createSchool(app);
  const referrer = await open(app.url, PHONE);
  await follow(referrer, 'Refer a School');
  await signIn(referrer, 'School', head.email);
  await expectText(planOf(referrer), /Free until .* Oct 2026Then ₹2,000 a month\./);
  await referrer.getByText('No referrals yet').waitFor();

  await press(referrer, 'Send Referral');
  await expectToast(referrer, 'Missing information', 'Please provide all required fields');
  await refer(referrer, 'Our own school', head.email);
  await expectToast(referrer, 'Error sending referral', 'A school cannot refer itself');

  const invited = { name: 'Amaltas <b>School</b> & Co', email: newEmail('school') };
  await referrer.getByLabel('Personal Message').fill('It has made our mornings calmer.');
  await refer(referrer, invited.name, invited.email);
  await expectToast(referrer, 'Referral sent!', '30% off');
  const list = referrer.getByRole('list', { name: 'Referrals' });
  await expectText(list, /Amaltas <b>School<\/b> & Co.*Pending/);

  const { text } = await app.mailTo(invited.email);
  expect(text).toContain('It has made our mornings calmer.');
  const newcomer = await open(/http\S+\/register\S+/.exec(text)![0]);
  expect(await newcomer.getByLabel('School Name').inputValue()).toBe(invited.name);
  expect(await newcomer.getByLabel('Email', { exact: true }).inputValue()).toBe(invited.email);
  await signUpSchool(newcomer, invited);
  await confirmEmail(newcomer, app, invited.email);
  await signIn(newcomer, 'School', invited.email);

  // The referrer's tab has stayed open.
  await newcomer.goto(`${app.url}/school-dashboard/referral`);
  for (const page of [newcomer, referrer]) {
    await expectText(planOf(page), /30% off.*Then ₹1,400 a month, instead of ₹2,000/);
  }
  await expectText(list, /Amaltas.*Joined/);
  await refer(referrer, invited.name, invited.email);
  await expectToast(referrer, 'Error sending referral', 'That school has already joined Haazir');
});

test('the office sees the price once the free months are over, and a teacher has no Referral tab', async () => {
  const school = await createSchool(app, { createdAt: new Date('2026-01-10T06:00:00Z') });
  const [office, teacher] = [await school.addStaff('office'), await school.addStaff('teacher')];
  const page = await open(`${app.url}/school-dashboard/referral`);
  await signIn(page, 'School', office.email);
  await expectText(planOf(page), /₹2,000 a monthYour 3 free months ended on .* Apr 2026/);

  const other = await open(`${app.url}/school-dashboard/referral`);
  await signIn(other, 'School', teacher.email);
  await other.waitForURL('**/school-dashboard/overview');
});
