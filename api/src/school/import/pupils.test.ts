import { useApp } from '#testing/use-app';
import { formOf, note, openOffice } from '../../files/testing/office.js';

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
    'రామ్\u200cకుమార్',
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

test('the warning of what an import leads to is in Hindi too', async () => {
  await office.load('Adm No,Name,Class\n1,Asha,5-A');
  const form = formOf('Adm No,Name,Class\n1,Asha,5-B', { dryRun: true });
  const hindi = { 'accept-language': 'hi' };
  const { body } = await office.head.send('POST', '/roster/imports', form, hindi);
  expect(body.warnings).toEqual([note(null, null, 'दूसरी कक्षा में जाने वाले विद्यार्थी: 1')]);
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

describe('a number under another name', () => {
  const fileOf = (...rows: string[]) =>
    ['Adm No,Name,Class,Guardian,Email,DOB,PEN', ...rows].join('\n');
  const IMRAN = 'Imran Joshi,imran@example.com';
  beforeEach(() =>
    office.load(
      fileOf(
        `1,Saanvi Joshi,LKG-A,${IMRAN},2022-04-18,20000000001`,
        `2,Riya Joshi,5-A,${IMRAN},2016-08-03`,
        `3,Diya Joshi,5-A,${IMRAN},2016-08-03`,
        '4,Harleen Khan,LKG-A',
      ),
    ),
  );

  test('is refused for a stranger, a sibling, and swapped pupils, even twins', async () => {
    for (const row of [
      '1,Zubin Irani,8-B,Cyrus Irani,cyrus@example.com',
      '1,Saanvi Irani,8-B,Cyrus Irani,cyrus@example.com',
      '1,Zubin Joshi,LKG-A',
      `1,Rohan Joshi,3-A,${IMRAN}`,
      `2,Siya Joshi,1-A,${IMRAN}`,
    ]) {
      expect(await office.errorsOf(fileOf(row))).toEqual([note(2, 'Adm No', 'nothing shows')]);
    }
    for (const rows of [
      ['1,Harleen Khan,LKG-A', '4,Saanvi Joshi,LKG-A'],
      [`2,Diya Joshi,5-A,${IMRAN},2016-08-03`, `3,Riya Joshi,5-A,${IMRAN},2016-08-03`],
    ]) {
      expect(await office.errorsOf(fileOf(...rows))).toEqual(
        [2, 3].map((row) => note(row, 'Adm No', 'the name is that of')),
      );
    }
  });

  test('renames the pupil where the name is a correction, or the rest shows who it is', async () => {
    for (const row of [
      '1,Sanvi Joshi,UKG-A',
      '1,Saanvi Jsohi,LKG-A',
      '1,Saanvi Imran Joshi,',
      `1,Meher Irani,LKG-A,${IMRAN}`,
      '1,Meher Irani,UKG-A,,,2022-04-18',
      '1,Meher Irani,UKG-A,,,,20000000001',
      `1,Harleen Khan,LKG-A,${IMRAN}`,
    ]) {
      expect(await office.load(fileOf(row), { dryRun: true })).toMatchObject({
        created: 0,
        updated: 1,
      });
    }
  });
});

test('a namesake who has a date of birth is not asked for one', async () => {
  const row = 'Ravi,5-A,2016-01-01,Gopal';
  const [{ message }] = await office.errorsOf(`Name,Class,DOB,Father\n${row}\n${row}`);
  expect(message).toContain('admission number');
  expect(message).not.toContain('date of birth');
});

test('a row of a pupil who has left enrols nobody and withdraws nobody', async () => {
  await office.load('Name,Class\nAsha,5-A');
  const { warnings } = await office.load(
    'Name,Class,Status,Date of Leaving\nAsha,5-A,Left,\nRavi,5-A,T.C. Issued,\nMeena,5-A,,30/06/2026\nTara,5-A,TC applied,31/07/2026',
  );
  expect(warnings.filter(({ row }) => row)).toEqual([
    note(2, 'Status', 'they stay until you withdraw'),
    note(3, 'Status', 'skipped'),
    note(4, 'Date of Leaving', 'skipped'),
    note(5, 'Date of Leaving', 'sets no last day'),
  ]);
  expect((await office.pupils()).map(({ name }) => name)).toEqual(['Asha', 'Tara']);
});

test("a day before known pupils' first is not applied, and one warning says so", async () => {
  const file = 'Name,Class\nAsha,5-A\nRavi,5-A';
  await office.load(file);
  expect(await office.load(file, { joinedOn: '2025-04-01' })).toMatchObject({
    unchanged: 2,
    warnings: [note(null, null, "changed on the pupil's page")],
  });
  expect((await office.load(file, { joinedOn: '2026-04-01' })).warnings).toEqual([]);
});

test('a town alone does not replace a whole address', async () => {
  await office.load('Name,Class,Address,City\nAsha,5-A,12 MG Road,Pune');
  expect(await office.load('Name,Class,Address,City\nAsha,5-A,,Pune')).toMatchObject({
    unchanged: 1,
  });
});
