import { useApp } from '#testing/use-app';
import { note, openOffice } from '../testing/office.js';

const app = useApp();
let office;
beforeEach(async () => {
  office = await openOffice(app);
});

const enrolments = () =>
  app.db.query(
    `select section, first_day, last_day,
       array(select date::text from mark where enrolment_id = e.id and side = 'school' order by 1) as marks,
       (select count(*)::int from issue where enrolment_id = e.id) as issues
     from enrolment e join class on class.id = class_id where e.school_id = $1 order by first_day`,
    [office.id],
  );

test('names in any script or shape are kept as text', async () => {
  const names = [
    'प्रिया',
    "D'Souza",
    'K. Meena',
    'Ravi',
    'অনন্যা',
    'கவின்',
    '=1+1',
    '<b>x</b>',
    'Nil',
  ];
  await office.load(
    ['Roll,Name,Class', ...names.map((name, i) => `${i + 1},${name},5-A`)].join('\n'),
  );
  expect((await office.pupils()).map(({ name }) => name)).toEqual(names);
});

test('one bad row saves none', async () => {
  expect(await office.errorsOf('Adm No,Name,Class\n1,Asha,6-A\n1,Ravi,6-A\n3,Meena,')).toEqual([
    note(3, 'Adm No', 'also in row 2'),
    note(4, 'Class', 'not given'),
  ]);
});

test('a blank erases nothing, and a pupil who is not in the file is listed and stays', async () => {
  const header = 'Adm No,Name,Class,Roll,DOB,Address,Father,Mobile';
  await office.load(
    `${header}\n007,Asha Rao,5-A,1,2016-08-03,Pune,Ram,9000000001\n8,Ravi,5-A\n9,Meena,6-A`,
  );
  const before = await office.stored();
  const { unchanged, preview } = await office.load(`${header}\n7,ASHA RAO,,,,,,`);
  expect([unchanged, preview.missing]).toEqual([
    1,
    [{ name: 'Ravi', admissionNo: '8', className: '5th-A' }],
  ]);
  expect(await office.stored()).toEqual(before);
});

test('a number carries a corrected name, but not to another child', async () => {
  const header = 'Adm No,PEN,Name,Class,DOB';
  await office.load(`${header}\n1,20000000001,Asha Rao,5-A,2016-08-03\n2,20000000002,Ravi,5-A,`);
  const { preview } = await office.load(`${header}\n,20000000001,Aasha Rao,5-A,`);
  expect(preview.changed[0].changes).toEqual([{ what: 'Name', from: 'Asha Rao', to: 'Aasha Rao' }]);
  expect(await office.errorsOf(`${header}\n1,,Meena,5-A,2015-01-01`)).toEqual([
    note(2, 'Adm No', 'belongs to Aasha Rao'),
  ]);
  expect(await office.errorsOf(`${header}\n1,20000000002,Ravi,5-A,`)).toEqual([
    note(2, 'PEN', 'belongs to Ravi'),
  ]);
});

test('namesakes with no number need something that tells them apart', async () => {
  expect(await office.errorsOf('Name,Class\nRavi,5-A\nravi,5-A')).toEqual([
    note(3, 'Name', 'also in row 2'),
  ]);
  await office.load('Name,Class,Roll\nRavi,5-A,1\nRavi,5-A,2');
  expect(await office.errorsOf('Name,Class\nRavi,5-A')).toEqual([
    note(2, 'Name', 'may be Ravi (5th-A)'),
  ]);
  await office.load('Name,Class,Roll,DOB\nRavi,5-A,2,2016-08-03');
  expect((await office.pupils()).map(({ dateOfBirth }) => dateOfBirth)).toEqual([
    null,
    '2016-08-03',
  ]);
});

test('a missing section is assumed only where there is no choice', async () => {
  expect((await office.load('Name,Class\nAsha,5\nRavi,6')).warnings).toEqual([
    note(null, null, '6th, so it is A'),
  ]);
  await office.addClass('5th', 'B');
  expect(await office.errorsOf('Name,Class\nMeena,5')).toEqual([note(2, null, '5th has several')]);
});

test('a pupil joins with the year, on a later admission date, or on the day given', async () => {
  const header = 'Name,Class,Date of Admission';
  await office.load(`${header}\nAsha,5-A,01/04/2022\nRavi,5-A,13/07/2026`);
  await office.load(`${header}\nMeena,5-A,01/04/2022`, { joinedOn: '2026-07-20' });
  expect((await enrolments()).map(({ firstDay }) => firstDay)).toEqual([
    '2026-04-01',
    '2026-07-13',
    '2026-07-20',
  ]);
});

test("another class is a move from today: history stays, and today's mark and issue go along", async () => {
  const { pupil, parent } = await office.addFamily();
  await office.load('Adm No,Name,Class\n1,Asha Rao,5-A');
  await office.head.mark(pupil, 'present', '2026-07-21');
  await parent.mark(pupil, 'present');
  await office.head.mark(pupil, 'absent');
  await app.settled();

  const moved = 'Adm No,Name,Class\n1,Asha Rao,5-B';
  expect(await office.load(moved)).toMatchObject({
    updated: 1,
    warnings: [note(null, null, 'another class: 1')],
  });
  expect(await enrolments()).toEqual([
    {
      section: 'A',
      firstDay: '2026-04-01',
      lastDay: '2026-07-21',
      marks: ['2026-07-21'],
      issues: 0,
    },
    { section: 'B', firstDay: '2026-07-22', lastDay: null, marks: ['2026-07-22'], issues: 1 },
  ]);
  expect(await parent.issuesOf(pupil)).toMatchObject([{ kind: 'missing', active: true }]);
  expect((await office.head.must('GET', '/classes')).items).toMatchObject([
    { section: 'A', studentCount: 0, marked: 0 },
    { section: 'B', studentCount: 1, absent: 1 },
  ]);
  expect(await office.load(moved)).toMatchObject({ unchanged: 1 });

  await office.load(moved.replace('5-B', '5-C'));
  expect((await enrolments()).map(({ section }) => section)).toEqual(['A', 'C']);
});

test('a move may be dated back, and the earlier registers are counted again', async () => {
  await office.load('Adm No,Name,Class\n1,Asha,5-A');
  const [pupil] = await office.pupils();
  for (const date of ['2026-07-10', '2026-07-15']) await office.head.mark(pupil, 'present', date);
  await app.settled();
  await office.load('Adm No,Name,Class\n1,Asha,5-B', { joinedOn: '2026-07-13' });
  await app.settled();
  expect(await enrolments()).toMatchObject([{ marks: ['2026-07-10'] }, { marks: ['2026-07-15'] }]);
  expect((await office.head.must('GET', '/classes?date=2026-07-15')).items).toMatchObject([
    { marked: 0 },
    { marked: 1 },
  ]);
});

test('an old list does not bring back a pupil who left; a new admission date does', async () => {
  const file = 'Adm No,Name,Class,Admission Date\n1,Asha,5-A,';
  await office.load(file);
  const [{ id }] = await office.pupils();
  await office.head.must('POST', `/students/${id}/withdraw`, { lastDay: '2026-06-30' });
  expect(await office.load(file)).toMatchObject({
    unchanged: 1,
    warnings: [note(2, null, 'left on')],
  });
  expect(await office.pupils()).toEqual([]);
  expect(await office.load(`${file}20/07/2026`)).toMatchObject({ updated: 1 });
  expect(await office.pupils()).toMatchObject([{ id }]);
});
