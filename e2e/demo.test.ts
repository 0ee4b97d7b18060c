import { useApp } from '#testing/use-app';
import { DEMO } from '#use-cases/demo/school';
import { untilLive } from './support/accounts.js';
import { dismissToasts, expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import {
  issueOf,
  markPresent,
  registerLines,
  saveRegister,
  tap,
  todaysAnswer,
} from './support/dashboards.js';

const open = useBrowsers();
const app = useApp({ demo: true });

test('one browser plays both roles, reads the mail as it comes, and resets the day', async () => {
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
  const inbox = await windowFrom(() => follow(banner, 'Inbox'));
  await inbox.getByRole('heading', { name: 'Demo inbox' }).waitFor();

  await markPresent(parent);
  await school.reload();
  await follow(school, `Take ${DEMO.className}'s register`);
  await tap(school, DEMO.childName);
  await saveRegister(school);
  await issueOf(parent, DEMO.childName).waitFor();

  await inbox.getByRole('button', { name: /^Missing.*To school@/ }).click();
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
  const eighth = await registerLines(school).nth(7).boundingBox();
  const saveBar = await school
    .getByRole('button', { name: 'Save register' })
    .locator('..')
    .boundingBox();
  expect(eighth.y + eighth.height).toBeLessThanOrEqual(saveBar.y);
});
