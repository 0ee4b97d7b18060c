import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab } from './support/dashboards.js';

const open = useBrowsers();
const app = useApp();

test('published marks reach the parent, the results and a report card of one page each', async () => {
  const school = await createSchool(app);
  const { head, classId } = school;
  const { pupil, parent: account } = await school.addFamily({ name: 'आरव' });
  const pupils = [pupil];
  for (const name of ['অনন্যা', 'கவின்', '<b>x</b>', 'Ravi'])
    pupils.push(await school.addPupil({ name }));
  await head.mark(pupil, 'present');
  // Results must open on the class that has marks, though this one comes before it.
  await school.addPupil({ classId: await school.addClass('1st', 'A') });

  const parent = await open(`${app.url}/login`, PHONE);
  await signIn(parent, 'Parent', account.email);
  await goToTab(parent, 'Performance');
  await expectText(parent.getByRole('main'), 'No marks yet');
  await parent.getByLabel('Mail me the daily progress update').uncheck();
  await eventually(async () =>
    expect(await account.must('GET', '/account/alerts')).toMatchObject({ progress: false }),
  );

  for (const [subject, scores] of Object.entries({
    French: [null, 45],
    Maths: [40, 45, 30, 0, 35],
    Science: ['absent', 45, 30, 0, 35],
  })) {
    const exam = { name: 'Unit Test', term: 'Term 1', date: '2026-07-20', maxMarks: 50 };
    const { id } = await head.must('POST', '/exams', { ...exam, classId, subject });
    const marks = scores.map((score, index) => ({ studentId: pupils[index].id, score }));
    await head.must('PUT', `/exams/${id}/marks`, { marks });
    await head.must('POST', `/exams/${id}/publish`);
  }
  const table = parent.getByRole('table', { name: 'Unit Test' });
  await expectText(table, /Maths80.0% 40\/5060.0%90.0%90.0%ScienceAbsent –––/);
  expect(await table.getByText('French').count()).toBe(0);

  const office = await open(`${app.url}/login`);
  await signIn(office, 'School', head.email);
  await office.goto(`${app.url}/school-dashboard/marks/results`);
  const toppers = office.getByRole('table', { name: 'Averages and toppers' });
  await expectText(toppers, /Science55.0%(90.0%){3}/);
  const chart = office.getByRole('slider', { name: 'Marks distribution' });
  await chart.press('Home');
  await chart.press('Enter');
  await expectText(office.getByRole('dialog', { name: 'Grade E' }), '1 pupil<b>x</b>0.0%');
  await press(office, 'Close');

  await office.getByLabel('Take part in city and state toppers').uncheck();
  await expectText(table, /Maths80.0% 40\/5060.0%90.0%–/);
  await press(office, 'Edit grades');
  await press(office, 'Remove grade 8');
  await expectText(office.getByRole('dialog'), 'The lowest grade must start at 0');
  await office.getByLabel('Lowest percentage of grade 7').fill('0');
  await office.getByLabel('Name of grade 3').fill('Good');
  await press(office, 'Save');
  await expectText(office.getByRole('region', { name: 'Grade bands' }), 'Good 71–80.9%');

  await follow(office, 'Report cards');
  await office.getByRole('article').nth(4).waitFor();
  const pdf = (await office.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(5);

  await follow(parent, 'Report card');
  await expectText(
    parent.getByRole('article'),
    /आरव.*Maths40\/5040\/5080.0%Good.*ScienceAbsent0\/500.0%.*40\/10040.0%.*2026: 100.0%/,
  );
  const hidden = await parent
    .getByRole('article')
    .getByRole('group')
    .evaluateAll((tables) => tables.map((each) => each.scrollWidth - each.clientWidth));
  expect(hidden).toEqual([0, 0]);
});
