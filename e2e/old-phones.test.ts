import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { linkIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';

const open = useBrowsers();
const app = useApp();

test('a phone below the minimum is told so, and can still answer an alert', async () => {
  const { head, addFamily } = await createSchool(app);
  const { pupil, parent } = await addFamily({ name: 'Asha Rao' });
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  const link = linkIn(await app.mailTo(parent.email, /^Missing/));
  const isAccountedFor = async () => (await head.issuesOf(pupil))[0].accountedFor;

  const page = await open('about:blank', PHONE);
  // As on iOS 15.
  await page.addInitScript(() => {
    delete window.CSSPropertyRule;
    delete AbortSignal.timeout;
  });
  await page.goto(`${app.url}/login`);
  await page.getByRole('alert').getByText('This browser is too old').waitFor();
  await page.goto(link, { waitUntil: 'commit' });
  await page.waitForURL('**/reply/plain?token=*');
  await follow(page, 'I know where Asha Rao is');
  await expectText(page.getByRole('heading'), 'Are you sure where Asha Rao is?');
  expect(await isAccountedFor()).toBe(false);
  await press(page, 'Yes, Asha Rao is safe');
  await page.getByRole('heading', { name: 'Asha Rao is accounted for' }).waitFor();
  expect(await isAccountedFor()).toBe(true);

  const context = await page.context().browser().newContext({ javaScriptEnabled: false });
  const scriptless = await context.newPage();
  await scriptless.goto(link, { waitUntil: 'commit' });
  await scriptless.getByRole('button', { name: /left for school/ }).click();
  await scriptless.getByRole('heading', { name: 'Asha Rao is not accounted for' }).waitFor();
  expect(await isAccountedFor()).toBe(false);
  await context.close();
});
