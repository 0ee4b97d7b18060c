import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab } from './support/dashboards.js';

const open = useBrowsers();
const app = useApp();

let school, family;

beforeAll(async () => {
  school = await createSchool(app);
  family = await school.addFamily();
  const classId = await school.addClass('6th', 'A');
  const kabir = await school.addPupil({ name: 'Kabir Shah', classId });
  await school.head.mark(family.pupil, 'late', '2026-06-30');
  await school.head.mark(family.pupil, 'present', '2026-07-20');
  await school.head.mark(family.pupil, 'absent', '2026-07-21');
  await school.head.mark(kabir, 'present', '2026-07-20');
  await school.head.mark(kabir, 'present', '2026-07-21');
  await app.settled();
});

test('the head goes from a figure to the pupils behind it, by pointer and by keyboard', async () => {
  const page = await open(`${app.url}/login`);
  await signIn(page, 'School', school.head.email);
  const days = page.getByRole('table', { name: 'Attendance by day' });
  await expectText(days, /Mon 20 Jul100.0%.*Tue 21 Jul50.0%/);

  await follow(page, 'More charts');
  await expectText(page.getByRole('region', { name: 'Classes compared' }), /5th-A 50.0%6th-A 100/);
  const chart = page.getByRole('slider', { name: 'Attendance by day' });
  for (const key of ['Home', 'ArrowRight', 'Enter']) await chart.press(key);
  const dialog = page.getByRole('dialog');
  await expectText(dialog, /Tue 21 Jul.*Asha Rao.*Absent.*Kabir Shah.*Present/);
  await press(dialog, 'Close');

  // The second tap comes before the first is drawn, as on a slow phone.
  await page
    .getByRole('tab', { name: /^(Yearly|Pie)$/ })
    .evaluateAll((tabs: HTMLElement[]) => tabs.forEach((tab) => tab.click()));
  await press(page, 'Late 1 20.0%');
  await expectText(dialog, /Late · 2026–27.*Asha Rao.*66.7%.*1 day/);
  await follow(dialog, 'Asha Rao');
  await page.getByRole('heading', { level: 1, name: 'Asha Rao' }).waitFor();
});

test("a parent's mark needs no scrolling, and the charts step back through the months", async () => {
  const page = await open(`${app.url}/login`, PHONE);
  await signIn(page, 'Parent', family.parent.email);
  await expectText(page.getByRole('main'), /The register is not taken yet.*No exams are coming up/);
  const widget = page.getByRole('region', { name: 'Your mark for today' });
  await press(widget, 'Present');
  await page.evaluate(() => document.fonts.ready);
  const save = await widget.getByRole('button', { name: 'Save' }).boundingBox();
  expect(save.y + save.height + (await page.evaluate(() => scrollY))).toBeLessThan(PHONE.height);

  await goToTab(page, 'Analytics');
  const card = page.getByRole('region', { name: 'Attendance', exact: true });
  await expectText(card, /50.0%.*1 of 2 days/);
  await expectText(page.getByRole('region', { name: 'Days missed' }), 'Tue 21 Jul');
  await page.getByRole('tab', { name: 'Weekly', selected: true }).waitFor();
  await page.getByRole('tab', { name: 'Monthly' }).click();
  await page.getByText('July 2026').waitFor();
  await page.getByRole('tab', { name: 'Bar' }).click();
  await press(page, 'Earlier period');
  await expectText(card, /100.0%.*1 of 1 day/);
  await press(page, 'Earlier period');
  await expectText(card, 'No attendance is recorded for this period.');
});
