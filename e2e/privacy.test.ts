import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { unzip } from '#testing/archive';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';
import { signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

async function download(page: Page, button: string) {
  await dismissToasts(page);
  await page.getByRole('button', { name: 'account menu' }).click();
  await follow(page, 'Privacy and Data');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return unzip(await readFile(await file.path()));
}

test('a parent agrees once their child is found, and the head exports and then erases', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily({ agreed: false });
  const phone = await open(`${app.url}/login`, PHONE);
  await signIn(phone, 'Parent', parent.email);
  const request = phone.getByRole('region', { name: 'We need your consent' });
  await request.waitFor();

  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await request.waitFor({ state: 'detached' });
  await school.head.correct(pupil, 'present');
  await press(request, 'I agree');
  await request.waitFor({ state: 'detached' });
  expect((await download(phone, 'Download my data'))['children.csv']).toContain('Asha Rao');
  await expectText(
    phone.getByRole('region', { name: 'Your consent', exact: true }),
    /version 2 .* 21 Jul 2026, .* (GMT-7|PDT)\./,
  );

  const leaver = await school.addPupil({ name: 'Bela Sen', lastDay: '2026-06-30' });
  const desk = await open(`${app.url}/school-dashboard/roster/${leaver.id}`);
  await signIn(desk, 'School', school.head.email);
  await vouchFor(app, school.head);
  expect((await download(desk, 'Export everything'))['pupils.csv']).toContain('Bela Sen');
  await desk.getByText('Linked parents who have agreed: 1 of 1').waitFor();
  await desk.getByText("Exported all of the school's data").waitFor();
  await desk.goBack();
  await press(desk, 'Erase');
  const dialog = desk.getByRole('dialog', { name: 'Erase Bela Sen for good?' });
  await dialog.getByRole('textbox').fill('Bela');
  await press(dialog, 'Erase');
  await expectText(dialog, "That is not this pupil's name");
  await dialog.getByRole('textbox').fill('Bela Sen');
  await dialog.getByText("That is not this pupil's name").waitFor({ state: 'detached' });
  await press(dialog, 'Erase');
  await desk.getByText('Bela Sen erased').waitFor();
  expect((await school.head.get(`/students/${leaver.id}`)).status).toBe(404);
});
