import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { createSchool, type TestSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { DESKTOP, expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';

const open = useBrowsers();
const app = useApp({ env: { PRIVATE_INBOX: 'false' } });

async function openRoster(school: TestSchool, viewport = DESKTOP) {
  const page = await open(`${app.url}/school-dashboard/roster`, viewport);
  await signIn(page, 'School', school.head.email);
  return page;
}

function choose(page: Page, label: string, text: string | Buffer, name = 'list.csv') {
  const file = { name, mimeType: 'text/csv', buffer: Buffer.from(text) };
  return page.getByLabel(label).setInputFiles(file);
}

async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const pupilsOf = async (school: TestSchool) => (await school.head.must('GET', '/students')).items;

test('a file with strange headers and no class is saved only once it is mapped', async () => {
  const school = await createSchool(app);
  const page = await openRoster(school, PHONE);
  await choose(page, 'Roster file', 'Ward;Ring\nK. Meena;9000000001\nRavi;9000000002\n');
  await expectText(page.getByRole('alert'), "No column was recognised as the pupil's name");
  expect(await page.getByRole('button', { name: /^Import \d/ }).count()).toBe(0);

  await page.getByLabel('Ward').selectOption("Pupil's name");
  await page.getByLabel('Ring').selectOption("Mother's phone");
  await page.getByLabel('Grade').selectOption('3rd');
  await page.getByLabel('Section').fill('C');
  await page.getByLabel('Joining date').fill('2026-07-01');
  await expectText(page.getByRole('main'), '2 new pupils, from 1 Jul 2026');
  await expectText(page.getByRole('main'), '2 families that no alert can reach');
  expect(await pupilsOf(school)).toEqual([]);

  await press(page, 'Import 2 pupils');
  await expectText(page.getByRole('main'), 'Roster imported');
  const [meena] = await pupilsOf(school);
  expect(meena).toMatchObject({ name: 'K. Meena', guardians: [{ phone: '9000000001' }] });
  expect((await school.head.must('GET', `/students/${meena.id}`)).enrolments).toMatchObject([
    { grade: '3rd', section: 'C', firstDay: '2026-07-01' },
  ]);
});

test('a class column that was not recognised can be mapped from the refusal', async () => {
  const school = await createSchool(app);
  const page = await openRoster(school);
  await choose(page, 'Roster file', 'Name,Roll No,Batch\nRavi,1,VIII-B\n');
  await expectText(page.getByRole('list', { name: 'What to mend' }), 'Row 2');
  await page.getByLabel('Batch').selectOption('Class');
  await press(page, 'Import 1 pupil');
  await expectText(page.getByRole('table', { name: 'Pupils' }), 'RaviClass8th-B');
});

test('the preview shows a changed address and who is missing, and a column can be left out', async () => {
  const school = await createSchool(app);
  const { pupil } = await school.addFamily();
  await school.addPupil({ name: 'Ravi' });
  const page = await openRoster(school);
  await follow(page, 'Import pupils');

  await choose(page, 'Roster file', Buffer.alloc(10 * 1024 * 1024 + 1));
  await expectText(page.getByRole('alert'), 'larger than 10 MB');

  const template = (await download(page, 'Download the template')).bytes.toString();
  await choose(page, 'Roster file', `${template}7,Asha Rao,5,A,,,The guardian,,new@example.com`);
  await expectText(
    page.getByRole('list', { name: 'changed email' }),
    new RegExp(`${pupil.email} becomes new@example.com.*loses access`),
  );
  await press(page, '1 pupil missing from the file');
  await expectText(page.getByRole('list', { name: 'missing from the file' }), 'Ravi');

  await press(page, 'Columns: 11 of 11 used');
  await page.getByLabel('Guardian Email').selectOption('Leave out');
  await expectText(page.getByRole('main'), 'Columns left out: Guardian Email');
  await press(page, 'Import 1 pupil');
  await expectText(page.getByRole('main'), 'Roster imported');
  expect(await pupilsOf(school)).toMatchObject([
    { admissionNo: '7', guardians: [{ email: pupil.email }] },
    { name: 'Ravi' },
  ]);
});

test('an exported roster imports unchanged, and earlier attendance joins it', async () => {
  const school = await createSchool(app);
  const details = { classId: school.classId, joinedOn: '2026-04-01' };
  await school.head.must('POST', '/students', { name: 'অনন্যা', admissionNo: '007', ...details });
  await school.addPupil({ name: 'Ravi', classId: await school.addClass('6th', 'A') });
  const page = await openRoster(school, PHONE);

  await page.getByRole('link', { name: 'Ravi' }).waitFor();
  await page.getByLabel('Filter by class').selectOption('5th-A');
  await page.getByRole('link', { name: 'Ravi' }).waitFor({ state: 'detached' });
  await press(page, 'Export');
  const csv = (await download(page, 'CSV file')).bytes.toString();
  expect([csv.includes('অনন্যা'), csv.includes('Ravi')]).toEqual([true, false]);
  await press(page, 'Export');
  const { name, bytes } = await download(page, 'Excel file');
  expect(name).toMatch(/\.xlsx$/);
  await follow(page, 'Import pupils');
  await choose(page, 'Roster file', bytes, name);
  await page.getByRole('button', { name: 'Nothing to change' }).waitFor();

  await follow(page, 'Back to the roster');
  await follow(page, 'Earlier attendance');
  const template = (await download(page, 'Download the template')).bytes.toString();
  await choose(page, 'Attendance file', `${template}007,02/03/2026,P`);
  await expectText(page.getByRole('list', { name: 'What to mend' }), 'Row 2');
  await choose(page, 'Attendance file', `${template}007,01/07/2026,A\n007,04/07/2026,A`);
  await page.getByLabel('Yes, mark them present').check();
  await press(page, 'Show the preview');
  await expectText(page.getByRole('main'), 'from 1 Jul 2026 to 4 Jul 2026');
  await press(page, 'Import 4 marks');
  await follow(page, 'See the roster');
  await follow(page, 'অনন্যা');
  await expectText(page.getByRole('region', { name: 'Attendance', exact: true }), '50.0%');
});
