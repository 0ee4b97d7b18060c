import { existsSync, readFileSync } from 'node:fs';
import { weekdayOf } from '#domain/days';
import { useApp } from '#testing/use-app';
import { formOf, note, openOffice } from '../../files/testing/office.js';
import { workbook } from '../../files/testing/workbook.js';

const app = useApp();
let office, asha;
beforeEach(async () => {
  app.clock.set('2026-08-19T03:30:00Z');
  office = await openOffice(app);
  await office.load(
    'Adm No,PEN,Name,Class,Email,Joined On\n007,20000000001,Asha,5-A,a@example.com,\n8,20000000002,Ravi,5-A,,13/07/2026',
  );
  [asha] = await office.pupils();
});

const fileOf = (...rows: string[]) => ['Admission No,Date,Status', ...rows].join('\n');
const load = (file, fields?) =>
  office.head.must('POST', '/attendance/imports', formOf(file, fields));
const saying = (otherDays) => ({ answers: JSON.stringify({ otherDays }) });
const rowsIn = (table: string) =>
  app.db.query(`select * from ${table} where school_id = $1`, [office.id]);
const marks = async () =>
  (await rowsIn('mark'))
    .filter(({ side }) => side === 'school')
    .map(({ date, status }) => `${date} ${status}`)
    .sort();

async function refusalOf(file, fields?) {
  const before = await marks();
  const { status, body } = await office.head.post('/attendance/imports', formOf(file, fields));
  expect([status, body.code, await marks()]).toEqual([422, 'invalid-file', before]);
  return body;
}

test('marks are previewed, saved, counted, and not saved twice', async () => {
  const file = fileOf(
    '007,30/06/2026,P',
    '7,1 Jul 2026,Absent',
    '7,2026-07-01,A',
    '8,13-07-26,half day',
  );
  const preview = await load(file, { dryRun: true });
  expect([preview, await marks()]).toMatchObject([
    {
      created: 3,
      updated: 0,
      unchanged: 1,
      preview: { pupils: 2, from: '2026-06-30', to: '2026-07-13' },
    },
    [],
  ]);
  expect(await load(file)).toEqual(preview);
  expect(await load(file)).toMatchObject({ created: 0, unchanged: 4 });
  expect(await marks()).toEqual(['2026-06-30 present', '2026-07-01 absent', '2026-07-13 half-day']);
  expect(await rowsIn('mark_history')).toEqual([]);

  await app.settled();
  expect((await office.head.must('GET', `/students/${asha.id}`)).year.percent).toBe(50);
  expect((await office.head.must('GET', '/classes?date=2026-07-01')).items).toMatchObject([
    { absent: 1 },
  ]);
});

test('one file sent twice at once is saved once', async () => {
  const replies = await Promise.all([1, 2].map(() => load(fileOf('7,01/07/2026,P'))));
  expect(replies.map(({ created }) => created).sort()).toEqual([0, 1]);
});

test('an absence raises nothing, nor does a later edit of its register', async () => {
  await load(fileOf('7,18/08/2026,A'), saying('unmarked'));
  await office.head.must('PUT', `/classes/${office.classId}/registers/2026-08-18`, {
    marks: [{ studentId: (await office.pupils())[1].id, status: 'present' }],
  });
  await app.settled();
  expect([await rowsIn('issue'), await app.mails('a@example.com')]).toEqual([[], []]);
});

test('03/08/2026 is the mark of 3 August, and not one of 8 March', async () => {
  await office.head.mark(asha, 'present', '2026-08-03');
  expect(await load(fileOf('007,03/08/2026,P'))).toMatchObject({ created: 0, unchanged: 1 });
  expect(await marks()).toEqual(['2026-08-03 present']);
});

test.each([
  ['7,19/08/2026,A', 'Date', 'Wed 19 Aug 2026 is not over yet'],
  ['7,20/08/2026,P', 'Date', 'not over yet'],
  ['8,10/07/2026,P', 'Date', 'Ravi joined on Mon 13 Jul 2026'],
  ['7,31/06/2026,P', 'Date', 'not a real date'],
  ['7,,P', 'Date', 'blank'],
  ['7,01/07/2026,A', 'Status', 'but present in row 2'],
  ['7,02/07/2026,L', 'Status', 'Late or Leave'],
  ['7,02/07/2026,1', 'Status', 'not a status'],
  ['9,02/07/2026,P', 'Admission No', 'No pupil has admission number "9"'],
  [',02/07/2026,P', 'Admission No', 'no admission number'],
  ['2.026E+16,02/07/2026,P', 'Admission No', 'scientific notation'],
])('%s is a row error, and nothing is saved', async (row, column, words) => {
  const { errors, columns } = await refusalOf(fileOf('7,01/07/2026,P', row));
  expect(errors).toEqual([note(3, column, words)]);
  expect(columns.map(({ field }) => field)).toEqual(['admissionNo', 'date', 'status']);
});

test("a mark at odds with the school's or the family's is a row error", async () => {
  const { pupil, parent } = await office.addFamily();
  await office.head.must('PATCH', `/students/${pupil.id}`, { admissionNo: '9' });
  await parent.mark(pupil, 'present');
  await office.head.mark(asha, 'present');
  expect(await load(fileOf('7,19/08/2026,P'))).toMatchObject({ unchanged: 1 });

  app.clock.set('2026-08-20T03:30:00Z');
  expect((await refusalOf(fileOf('7,19/08/2026,A', '9,19/08/2026,A'))).errors).toEqual([
    note(2, 'Status', 'already marked present'),
    note(3, 'Status', 'marked present by the family'),
  ]);
  expect(await load(fileOf('9,19/08/2026,Late'))).toMatchObject({ created: 1 });
});

test('a mark goes to the class of its day, up to the last day of a pupil who left', async () => {
  const classId = await office.addClass('5th', 'B');
  await office.head.must('POST', `/students/${asha.id}/transfer`, { classId, from: '2026-07-02' });
  await office.head.must('POST', `/students/${asha.id}/withdraw`, { lastDay: '2026-07-02' });
  await load(fileOf('7,01/07/2026,P', '7,02/07/2026,P'));
  await app.settled();
  const { items } = await office.head.must('GET', '/classes?date=2026-07-02');
  expect(items.map(({ marked }) => marked)).toEqual([0, 1]);
  expect((await refusalOf(fileOf('7,03/07/2026,P'))).errors).toEqual([
    note(2, 'Date', 'left on Thu 2 Jul 2026'),
  ]);
});

test.each([
  ['by PEN', 'Student PEN;Attendance Date;Present\n20000000001;01.07.2026;No'],
  ['in Hindi', 'प्रवेश संख्या,दिनांक,उपस्थिति\n७,१ जुलाई २०२६,अनुपस्थित'],
  ['with rival columns', 'Adm No,Day,Date,Status,Attendance\n7,Wed,1/7/2026,Active,Ab'],
  ['with an unmarked day', fileOf('7,01/07/2026,A', '7,02/07/2026,-', 'Principal')],
  [
    'as a workbook',
    workbook([
      {
        name: 'July',
        rows: [
          ['Adm No', 'Date', 'Status'],
          [7, { value: 46204, style: 1 }, 'A'],
        ],
      },
    ]),
  ],
])('a file %s is read', async (_, file) => {
  await load(file);
  expect(await marks()).toEqual(['2026-07-01 absent']);
});

test('unknown headers are listed, and can be mapped', async () => {
  const file = 'Who,On,Status\n7,01/07/2026,P';
  expect((await refusalOf(file)).columns.map(({ field }) => field)).toEqual([null, null, 'status']);
  const mapping = JSON.stringify({ Who: 'admissionNo', On: 'date' });
  expect(await load(file, { mapping })).toMatchObject({ created: 1 });
});

test('nothing is imported while attendance is switched off', async () => {
  await app.db.query('update school set attendance_enabled = false where id = $1', [office.id]);
  const { body } = await office.head.post('/attendance/imports', formOf(fileOf('7,01/07/2026,P')));
  expect([body.code, await marks()]).toEqual(['attendance-disabled', []]);
});

const edFi = `${process.env.PUBLIC_DATA_DIR}/edfi-attendance`;
(existsSync(edFi) ? test : test.skip)("Ed-Fi's 1,916 marks (needs PUBLIC_DATA_DIR)", async () => {
  const fields = { grade: '6th', section: 'A', joinedOn: '2021-08-23' };
  await office.load(readFileSync(`${edFi}/students.csv`), fields);
  const events = readFileSync(`${edFi}/attendance-events.csv`, 'utf8');
  expect((await refusalOf(events)).errors).toEqual([
    note(5, 'AttendanceEventCategory', 'half-day on Wed 15 Dec 2021 here, but absent in row 4'),
  ]);

  const file = events.replace(/^.*,Partial,.*\r?\n/m, '');
  expect(await load(file, saying('unmarked'))).toMatchObject({
    created: 1916,
    warnings: [],
    preview: { pupils: 227 },
  });
  expect(await load(file, saying('unmarked'))).toMatchObject({ created: 0, unchanged: 1916 });
  await app.settled();
  const sundays = (await marks()).filter((mark) => weekdayOf(mark.slice(0, 10)) === 0);
  expect(sundays).toEqual(Array(3).fill(expect.stringContaining('late')));
  for (const table of ['class_day_stat', 'student_month_stat']) {
    const stats = await rowsIn(table);
    const total = (status) => stats.reduce((sum, { counts }) => sum + (counts[status] ?? 0), 0);
    expect([total('absent'), total('late')]).toEqual([1850, 66]);
  }
  expect(await rowsIn('issue')).toEqual([]);
});

test('absences alone are refused until the office says what the other working days were', async () => {
  const closure = { from: '2026-07-15', to: '2026-07-15', name: 'Rain' };
  await office.head.must('POST', '/calendar/closures', closure);
  await office.head.mark(asha, 'late', '2026-07-14');
  const file = fileOf('7,10/07/2026,A', '7,16/07/2026,A');
  expect((await refusalOf(file)).questions).toMatchObject([
    {
      key: 'otherDays',
      message: expect.stringContaining('from Fri 10 Jul to Thu 16 Jul'),
    },
  ]);
  expect(await load(file, { ...saying('unmarked'), dryRun: true })).toMatchObject({ created: 2 });

  // Asha on the 11th and 13th, and Ravi, who joined on the 13th, on three days.
  expect(await load(file, saying('present'))).toMatchObject({
    created: 7,
    preview: { counts: { absent: 2, present: 5 } },
  });
  expect(await load(file)).toMatchObject({ created: 0, unchanged: 2 });
  await app.settled();
  expect((await office.head.must('GET', `/students/${asha.id}`)).year.percent).toBe(60);
});

test("a number beside another pupil's name is a row error", async () => {
  const file = 'Adm No,Student Name,Date,Status\n7,AASHA,14/07/2026,P\n7,Ravi,15/07/2026,P';
  expect((await refusalOf(file)).errors).toEqual([note(3, 'Student Name', 'belongs to Asha')]);
});
