import type { Page } from 'playwright-core';
import { PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { untilLive } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, issueOf, markPresent, todaysAnswer } from './support/dashboards.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

async function phoneOf({ email }, userType: string, path: string) {
  const page = await open('about:blank', PHONE);
  const data = { email, userType, password: PASSWORD };
  await page.request.post(`${app.url}/api/v1/auth/login`, { data, failOnStatusCode: true });
  await page.goto(app.url + path);
  await untilLive(page);
  return page;
}

/** The typefaces that draw an element's text. One of the machine's own is called "system". */
async function fontsOf(page: Page, selector: string) {
  await page.evaluate(() => document.fonts.ready);
  const devTools = await page.context().newCDPSession(page);
  const { root } = await devTools.send('DOM.getDocument');
  await devTools.send('CSS.enable');
  const { nodeId } = await devTools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
  const { fonts } = await devTools.send('CSS.getPlatformFontsForNode', { nodeId });
  return fonts.map((font) => (font.isCustomFont ? font.familyName.split(' ')[0] : 'system'));
}

const back = (page: Page) => page.evaluate(() => history.back());
const title = (page: Page, name: string) => page.getByRole('heading', { level: 1, name }).waitFor();

test("a parent's phone keeps its child, its place and its unread news", async () => {
  const school = await createSchool(app);
  const { pupil: diya, parent } = await school.addFamily({ name: 'Diya Shah' });
  const { pupil: kabir, linkId } = await school.addFamily({ name: 'Kabir Shah' });
  await app.db.query('update guardian_link set account_id = $1 where id = $2', [parent.id, linkId]);
  // Kabir is the second child, and so never the one that is shown by default.
  await app.db.query(`update guardian_link set created_at = created_at + '1 s' where id = $1`, [
    linkId,
  ]);
  await parent.must('PATCH', '/account/alerts', { arrival: true, asked: true });
  await app.db.query(
    `insert into notification (id, school_id, account_id, side, type, text, path, created_at)
     select gen_random_uuid(), $1, $2, 'parent', 'notice', 'Old news', '/open', $3::timestamptz - n * interval '1 hour'
     from generate_series(1, 12) n`,
    [school.id, parent.id, app.db.now],
  );
  const page = await phoneOf(parent, 'parent', '/parent-dashboard/overview');
  const chosen = page.getByRole('tab', { selected: true, name: 'Shah' });
  const sheet = page.getByRole('dialog');
  await expectText(chosen, 'Diya Shah');
  await page.waitForURL(`**/overview?child=${diya.id}`);

  // The menu of languages needs no font of the device's.
  await page.getByRole('button', { name: 'Language' }).click();
  await sheet.getByRole('button', { name: 'தமிழ்' }).waitFor();
  for (const code of ['hi', 'mr', 'bn', 'ta', 'te'])
    await eventually(async () =>
      expect(await fontsOf(page, `[role=dialog] [lang=${code}]`)).toEqual(['Mukta']),
    );
  await sheet.getByRole('button', { name: 'Close' }).click();
  await sheet.waitFor({ state: 'detached' });

  // On a small phone the day's one action is in view above the tabs, with no scrolling.
  await page.setViewportSize({ ...PHONE, height: 640 });
  await expectText(todaysAnswer(page), 'The register is not taken yet');
  const save = await page.getByRole('button', { name: 'Save' }).boundingBox();
  const tabs = await page.getByRole('navigation').boundingBox();
  expect(save.y + save.height).toBeLessThanOrEqual(tabs.y);
  expect(tabs.y + tabs.height).toBe(640);
  await page.setViewportSize(PHONE);

  // The save takes its own button away.
  await markPresent(page);
  await eventually(async () =>
    expect(await page.evaluate(() => document.activeElement.closest('main section'))).toBeTruthy(),
  );

  await school.head.mark(kabir, 'present');
  await expectText(page.getByRole('tab', { name: 'Kabir Shah' }), 'At school');
  await page.getByRole('button', { name: 'Notifications, 13 unread' }).click();
  await sheet.getByRole('link', { name: 'Kabir Shah is at school' }).click();
  await title(page, 'Attendance');
  await expectText(chosen, 'Kabir Shah');
  const day = page.getByRole('region', { name: 'Status for' });
  await eventually(async () =>
    expect((await day.boundingBox()).y).toBeLessThan(PHONE.height - 200),
  );
  const news = await eventually(async () => {
    const { items } = await parent.must('GET', '/notifications');
    expect(items[0].read).toBe(true);
    return items;
  });
  expect(news.at(-1).read).toBe(false);

  await goToTab(page, 'Analytics');
  await page.waitForURL(`**/analytics?child=${kabir.id}`);
  await page.reload();
  await expectText(chosen, 'Kabir Shah');

  for (const opener of [/^Notifications/, /^Open menu/]) {
    await page.getByRole('button', { name: opener }).click();
    await sheet.waitFor();
    await back(page);
    await sheet.waitFor({ state: 'detached' });
    await title(page, 'Analytics');
  }
  // A sheet that was closed by its own button costs no press of Back.
  await page.getByRole('button', { name: /^Notifications/ }).click();
  await press(sheet, 'Close');
  await back(page);
  await title(page, 'Attendance');

  await untilLive(page);
  await page.context().setOffline(true);
  await follow(page.getByRole('navigation'), 'Performance');
  await page.getByText('This page needs a signal').waitFor();
  await page.context().setOffline(false);
  await title(page, 'Performance');
  await expectText(chosen, 'Kabir Shah');

  await goToTab(page, 'Overview');
  const handover = {
    id: crypto.randomUUID(),
    studentId: kabir.id,
    kind: 'released',
    to: kabir.contactId,
  };
  await school.head.must('POST', '/sightings', { sightings: [handover] });
  await expectText(todaysAnswer(page), /Kabir Shah has gone home.*over to The guardian/);
  await expectText(page.getByRole('region', { name: 'The day so far' }), /register.*handed/);
});

test('a missing child stays above later toasts, and staff find the absentees and any pupil', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily({ name: 'Kiran Das' });
  const other = await school.addPupil({ name: 'Meena Iyer' });
  await parent.mark(pupil, 'present');
  const page = await phoneOf(school.head, 'school', '/school-dashboard/overview');
  await page.getByText('Nothing to follow up').waitFor();

  await school.head.mark(pupil, 'absent');
  const alarm = page.locator('[data-missing-toast]');
  // Under the pointer it waits.
  await alarm.hover();
  await school.head.mark(other, 'absent');
  const later = page.locator('[data-sonner-toast][data-mounted=true]', { hasText: 'Meena' });
  await eventually(async () => {
    const { y, height } = await alarm.boundingBox();
    expect((await later.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  });
  await follow(alarm, 'View');
  await issueOf(page, 'Kiran Das').waitFor();
  await dismissToasts(page);

  await expectText(page.getByRole('link', { name: 'Unaccounted for' }), /Missing.1 · No word.1 2/);
  await page.getByRole('link', { name: 'Unaccounted for' }).click();
  await expectText(
    page.getByRole('region', { name: 'Class 5th-A' }),
    /Kiran Das.*Missing.*Meena Iyer.*No word/,
  );

  await goToTab(page, 'Overview');
  await page.getByRole('link', { name: 'Absent today' }).click();
  await expectText(
    page.getByRole('region', { name: '5th-A' }),
    /Kiran Das.*Missing.*Meena Iyer.*Absent/,
  );

  await press(page, 'Find a pupil');
  await page.locator('input[type=search]:focus').waitFor();
  await page.keyboard.type('iyer');
  await page.getByRole('dialog').getByRole('link', { name: 'Meena Iyer' }).click();
  await title(page, 'Meena Iyer');

  const [unexplained] = await school.head.issuesOf(other);
  await page.goto(`${app.url}/school-dashboard/monitoring?issue=${unexplained.id}`);
  await issueOf(page.getByRole('dialog'), 'Meena Iyer').waitFor();
  await back(page);
  await page.waitForURL('**/monitoring');
});
