// Not a test, though Jest runs it, for the sake of its servers. See docs/contributing.md.
import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { DEMO_ACCOUNTS, DEMO_MOBILES } from '#domain/operations/demo';
import { useApp } from '#testing/use-app';
import { DEMO } from '#core/operations/demo/school';
import { Client } from '#testing/client';
import { untilLive } from './support/accounts.js';
import { DESKTOP, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, issueOf, tap } from './support/dashboards.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp({ demo: true });
const child = DEMO.childName;
const TALL = { ...DESKTOP, height: 1000 };

/** Writes a picture as a PNG with a small palette. It needs ImageMagick. */
function save(name: string, input: Buffer) {
  const frame = ['-bordercolor', '#c5ccce', '-border', '1'];
  const shrink = ['+dither', '-colors', '128', '-strip', '-quality', '90'];
  execFileSync('convert', ['png:-', ...frame, ...shrink, `png8:docs/images/${name}.png`], {
    input,
  });
}

/** The screen as a real school sees it: loaded, and without the demo's banner. */
async function capture(page: Page) {
  await page.waitForFunction(() => !document.querySelector('[role=status][aria-label=Loading]'));
  await dismissToasts(page);
  await page.locator('[data-sonner-toast]').first().waitFor({ state: 'detached' });
  await page
    .locator('[aria-label=Demo]')
    .evaluateAll((banners) => banners.forEach((banner) => (banner.style.display = 'none')));
  await page.mouse.move(0, 0);
  return page.screenshot({ animations: 'disabled' });
}

async function shoot(name: string, page: Page) {
  save(name, await capture(page));
}

async function signedIn(who: keyof typeof DEMO_ACCOUNTS, viewport?: typeof PHONE) {
  const page = await open(`${app.url}/login?demo=${who}`, viewport);
  await untilLive(page);
  return page;
}

async function shootSideBySide(name: string, pages: Page[]) {
  const shots: string[] = [];
  for (const page of pages) shots.push((await capture(page)).toString('base64'));
  const sheet = await open('about:blank', { width: 2200, height: 1080 });
  await sheet.setContent(`
    <style>img { border: 2px solid #1d2529; border-radius: 12px }</style>
    <main style="display: flex; align-items: center; gap: 32px; width: max-content; padding: 32px; background: #dcebed">
      ${shots.map((shot) => `<img src="data:image/png;base64,${shot}">`).join('')}
    </main>`);
  save(name, await sheet.locator('main').screenshot());
}

test('the morning', async () => {
  const parent = await signedIn('parent', PHONE);
  const widget = parent.getByRole('region', { name: 'Your mark for today' });
  await press(widget, 'Present');
  await shoot('parent-mark', parent);
  await press(widget, 'Save');
  await widget.getByText('You marked present').waitFor();

  const teacher = await signedIn('teacher', PHONE);
  await tap(teacher, child);
  await shoot('school-register', teacher);
  await press(teacher, 'Save register');
  await teacher.getByRole('dialog').waitFor();
  await shoot('school-confirm', teacher);
  await press(teacher, 'Confirm and save');

  await issueOf(parent, child).waitFor();
  await app.settled();
  await shoot('parent-alert', parent);
  const school = await signedIn('school');
  await goToTab(school, 'Monitoring');
  await issueOf(school, child).getByText('Raised as a missing child').waitFor();
  const phone = await open(`${app.url}/demo/inbox?to=${DEMO_MOBILES.parent}`, PHONE);
  await phone.getByRole('button', { name: /^(Decline|Safe with me)$/ }).waitFor();
  // On a slow machine the call has rung out by now.
  for (const decline of await phone.getByRole('button', { name: 'Decline' }).all())
    await decline.click();
  await issueOf(school, child).getByText('read on WhatsApp').waitFor();
  await shootSideBySide('main-job', [school, parent, phone]);
  await school.setViewportSize(TALL);
  await shoot('school-monitoring', school);

  const { html } = await app.mailTo(DEMO_ACCOUNTS.parent.email, /^Missing/);
  const mail = await open('about:blank', PHONE);
  await mail.setContent(html);
  await shoot('parent-mail', mail);

  await press(issueOf(school, child), `${child} is here`);
  await press(school.getByRole('dialog'), `Yes, ${child} is here`);
  await parent.getByText(`${child} is at school`).first().waitFor();
});

test('the rest of the day', async () => {
  app.clock.set('2026-07-22T12:35:00+05:30');
  const { rollCallId } = await new Client(app).must('POST', '/demo/after-lunch');
  const teacher = await signedIn('teacher', PHONE);
  await teacher.goto(
    `${app.url}/school-dashboard/roll?class=${DEMO.classId}&rollCall=${rollCallId}`,
  );
  await untilLive(teacher);
  await teacher.getByRole('main').getByText(child, { exact: true }).click();
  await shoot('school-roll', teacher);

  const guard = await signedIn('guard', PHONE);
  const [{ code }] = await app.db.query('select code from gate_pass');
  await guard.getByLabel('Pass code').fill(code);
  await guard.getByRole('button', { name: /^Release to/ }).click({ trial: true });
  await guard.waitForFunction(() => document.querySelectorAll('main img').length >= 2);
  await shoot('school-gate', guard);
});

test("a parent's other screens", async () => {
  const parent = await signedIn('parent', PHONE);
  await dismissToasts(parent);
  await press(parent, 'Not now');
  await press(parent, 'Write a leave note');
  await parent.getByLabel('Last day').fill('2026-07-28');
  await parent.getByLabel('First day').fill('2026-07-27');
  await parent.getByLabel('Reason').fill('A family wedding');
  await shoot('parent-leave', parent);
  await press(parent, 'Close');

  await goToTab(parent, 'Performance');
  await parent.getByRole('link', { name: 'Report card' }).first().waitFor();
  await shoot('parent-results', parent);
});

test("the office's screens", async () => {
  const school = await signedIn('school');
  await press(school, 'Not now');
  await goToTab(school, 'Roster');
  await follow(school, 'Import pupils');
  await school.getByLabel('Roster file').setInputFiles({
    name: 'new-pupils.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(
      [
        'Admission No,Name,Class,Section,Guardian Name,Guardian Email',
        '9001,Tara Menon,1,A,Leela Menon,leela@example.com',
        '9002,Imran Qureshi,1,B,Sana Qureshi,sana@example.com',
        '9003,Dev Bhandari,2,A,Mohan Bhandari,',
      ].join('\n'),
    ),
  });
  await school.getByRole('button', { name: 'Import 3 pupils' }).waitFor();
  await school.setViewportSize(TALL);
  await shoot('school-import', school);
  await school.setViewportSize(DESKTOP);

  await goToTab(school, 'Families');
  await shoot('school-families', school);

  await goToTab(school, 'Reports');
  await school.getByRole('link', { name: 'Early warning' }).click();
  await school.getByLabel('All shown').waitFor();
  await shoot('school-early-warning', school);

  const [exam] = await app.db.query<{ id: string }>(
    'select id from exam where class_id = $1 and published_at is not null order by date desc, id',
    [DEMO.classId],
  );
  await school.goto(`${app.url}/school-dashboard/marks/exams/${exam.id}`);
  await untilLive(school);
  await school.getByLabel(`Marks of ${child}`).waitFor();
  await shoot('school-marks', school);
});
