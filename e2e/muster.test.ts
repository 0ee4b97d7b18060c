import type { Page } from 'playwright-core';
import { PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { untilLive } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { expectHeading } from './support/forms.js';

const open = useBrowsers();
const app = useApp();

async function phoneOf({ email }, path: string) {
  const page = await open('about:blank', PHONE);
  const data = { email, userType: 'school', password: PASSWORD };
  await page.request.post(`${app.url}/api/v1/auth/login`, { data, failOnStatusCode: true });
  await page.goto(`${app.url}/school-dashboard/${path}`);
  await untilLive(page);
  return page;
}

const lineOf = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Pupils' }).getByRole('listitem').filter({ hasText: name });
const tap = (page: Page, name: string) => lineOf(page, name).getByRole('button').first().click();

test('two teachers count a drill, one of them with no signal, and the head ends it', async () => {
  const school = await createSchool(app);
  const sixth = await school.addClass('6th', 'A');
  const marks = { Asha: 'present', Bela: 'present', Chand: 'absent' };
  for (const [name, status] of Object.entries(marks))
    await school.head.mark(await school.addPupil({ name }), status);
  for (const name of ['Dev', 'Esha', 'Farid']) await school.addPupil({ name, classId: sixth });
  const head = await phoneOf(school.head, 'monitoring');
  const teacherOf = async (classId: string) =>
    phoneOf(await school.addStaff('teacher', { classId }), 'attendance');
  const [first, second] = [await teacherOf(school.classId), await teacherOf(sixth)];
  const expectAwaited = (count: number) =>
    head.getByRole('status').getByText(String(count), { exact: true }).waitFor();

  await press(head, 'Muster');
  await press(head, 'Start a DRILL');
  await expectAwaited(5);
  for (const page of [first, second])
    await press(page.getByRole('dialog', { name: 'DRILL muster' }), 'Tick children');

  await expectText(lineOf(second, 'Dev'), 'Not marked today');
  await second.context().setOffline(true);
  await tap(second, 'Dev');
  await tap(second, 'Farid');
  await second.getByText('Not sent', { exact: true }).waitFor();
  await tap(second, 'Farid');
  await press(second, 'Undo the tick');
  await expectText(lineOf(second, 'Farid'), 'Unknown');

  await expectText(lineOf(first, 'Chand'), 'Absent');
  await tap(first, 'Asha');
  await tap(first, 'Bela');
  await first.getByRole('searchbox', { name: 'Find any child' }).fill('esh');
  await tap(first, 'Esha');
  await expectAwaited(2);
  await expectText(head.getByRole('list', { name: 'Classes' }), 'Dev, Farid');

  await second.context().setOffline(false);
  await expectAwaited(1);
  await press(second, 'More for Farid');
  await press(second, 'Known to be off site');
  await second.getByLabel('Where, and who says so?').fill('At the dentist, says his mother');
  await press(second, 'Record as off site');

  await press(head, 'End the DRILL');
  await expectHeading(head, 'Muster record');
  const sheet = head.getByRole('article', { name: 'DRILL muster' });
  await expectText(sheet.getByRole('row', { name: /Total/ }), /4\s*0\s*0\s*1\s*1/);
  await expectText(sheet, 'Farid (6th-A) · At the dentist, says his mother');
  await first.getByText('No muster is running').waitFor();
  await follow(head, 'Past musters');
  await expectText(head.getByRole('list', { name: 'Past musters' }), 'Completed');
});
