import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { signIn } from './support/accounts.js';
import { DESKTOP, expectText, follow, press, useBrowsers } from './support/browser.js';
import { goToTab } from './support/dashboards.js';

const open = useBrowsers();
const app = useApp();

test('a teacher creates an exam, pastes and types its marks, publishes and corrects one', async () => {
  const school = await createSchool(app);
  const asha = await school.addPupil({ name: 'Asha' });
  await school.addPupil({ name: 'Bela' });
  const chetan = await school.addPupil({ name: 'Chetan' });
  const dev = await school.addPupil({ name: 'Dev' });
  const { email } = await school.addStaff('teacher', { classId: school.classId });
  const page = await open(`${app.url}/login`, DESKTOP);
  const main = page.getByRole('main');
  const cell = (name: string) => page.getByLabel(`Marks of ${name}`);
  await signIn(page, 'School', email);
  await goToTab(page, 'Marks');
  await follow(page, 'Create exams');
  const details = { 'Exam name': 'Oral', Term: 'Term 1', Subject: 'Maths', Date: app.today() };
  for (const [label, value] of Object.entries(details)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await press(page, 'Create 1 exam');

  await cell('Asha').focus();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('90\r\n160\r\nab\r\n'));
  await page.keyboard.press('ControlOrMeta+V');
  await expectText(page.getByRole('row', { name: 'Bela' }), 'Enter 0 to 100');
  await page.keyboard.press('Enter');
  await page.keyboard.type('0');
  await follow(page, 'Back to the exams');
  await press(page, 'Stay here');
  await page.goBack();
  await page.getByText('Your marks are not saved').waitFor();
  await page.goForward();
  await expectText(main, '3 unsaved changes');
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expectText(main, '3 unsaved changes');

  const [{ id }] = (await school.head.must('GET', '/exams')).items;
  await school.head.must('PUT', `/exams/${id}/marks`, {
    marks: [
      { studentId: dev.id, score: 60 },
      { studentId: asha.id, score: 15 },
    ],
  });
  await expectText(main, /Asha.*Someone else saved: 15/);
  await press(page, 'Keep mine');
  await press(page, 'Save Changes');
  await expectText(main, /Average 50.0, highest 90.*Chetan.*Absent.*4 of 4 entered/);
  await press(page, 'Publish');
  await press(page, 'Publish marks');
  await expectText(main, 'No marks have been changed');

  await follow(page, 'Import');
  const buffer = Buffer.from('Name,Maths\nChetan,72');
  await page
    .getByLabel('Marks file')
    .setInputFiles({ name: 'm.csv', mimeType: 'text/csv', buffer });
  await expectText(main, 'Was Absent, now 72');
  await school.head.must('PUT', `/exams/${id}/marks`, {
    marks: [{ studentId: chetan.id, score: 70 }],
  });
  await press(page, 'Import marks of 1 pupil');
  await expectText(main, /Was 70, now 72.*Someone else has just changed the marks of Chetan/);
  await press(page, 'Import marks of 1 pupil');
  await follow(page, 'See the marks');
  const history = page.getByRole('region', { name: 'Changes after publishing' });
  await expectText(history, /Chetan.*Was 70, now 72.*The teacher/);

  await cell('Dev').fill('61');
  const drafts = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('exam_drafts')));
  await eventually(async () => expect(await drafts()).toHaveLength(1));
  await press(page, 'Sign Out');
  await expectText(page.getByRole('dialog'), '1 exam has unsaved marks');
  await press(page, 'Delete them and sign out');
  await eventually(async () => expect(await drafts()).toEqual([]));
});
