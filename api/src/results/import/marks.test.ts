import { existsSync, readFileSync } from 'node:fs';
import { useApp } from '#testing/use-app';
import { fixture, formOf, note, openOffice } from '../../files/testing/office.js';

const app = useApp();
const ROSTER = `Admission No,PEN,Roll No,Name
007,21000000001,1,Asha Rao
102,,2,Kabir Shah
103,,3,Meera Das
104,,4,Meera Das`;

async function openExam(roster, details = {}) {
  const { head, load } = await openOffice(app);
  await load(roster, { grade: '8th', section: 'B', joinedOn: '2026-04-01' });
  const { items } = await head.must('GET', '/classes');
  const { id } = await head.must('POST', '/exams', {
    ...{ name: 'Unit Test', term: 'Term 1', subject: 'Mathematics', date: '2026-07-20' },
    ...{ classId: items.find(({ grade }) => grade === '8th').id, ...details },
  });
  return {
    send: (file, fields?) => head.post(`/exams/${id}/imports`, formOf(file, fields)),
    summary: () => head.must('GET', `/exams/${id}/summary`),
  };
}

test('one column of a wide sheet, found by its subject or by name', async () => {
  const file = fixture('marks-wide.csv');
  const { send, summary } = await openExam(file);
  expect((await send(file)).body).toMatchObject({ created: 39, unchanged: 1, warnings: [] });
  const figures = { count: 38, average: expect.closeTo(54.3553, 4), top: 100 };
  expect(await summary()).toEqual(figures);
  expect((await send(file, { column: 'maths marks' })).body).toMatchObject({ unchanged: 40 });
  const science = await send(file, { mapping: '{"Science Marks": "score"}', dryRun: true });
  expect(science.body.updated).toBeGreaterThan(30);
  expect((await send(file, { column: 'Art' })).body.detail).toContain('"Art"');
  expect((await send('Admission No,Marks\n1081,\n1082,-')).body).toMatchObject({ unchanged: 2 });
  expect((await send('Admission No,Marks\n1081,1\n1082,101')).status).toBe(422);
  expect(await summary()).toEqual(figures);
});

test('cells formatted as percentages are marks out of 100', async () => {
  const { send } = await openExam(fixture('marks-wide.csv'));
  const { body } = await send(fixture('awkward/marks-percent-cells.xlsx'));
  expect(body.preview.changes.map(({ to }) => to)).toEqual([85, 62]);
});

test('a formula with no stored result is a row error', async () => {
  const { send } = await openExam(fixture('marks-wide.csv'));
  const { body } = await send(fixture('awkward/marks-formula-no-value.xlsx'));
  expect(body.errors).toEqual([note(2, 'Marks', 'formula has no stored result')]);
});

test('a save is refused if it would change anything but what its preview showed', async () => {
  const { send, summary } = await openExam(ROSTER);
  const file = 'Roll No,Marks\n1,45\n2,30';
  async function preview() {
    const { changes } = (await send(file, { dryRun: true })).body.preview;
    return { was: JSON.stringify(Object.fromEntries(changes.map((c) => [c.studentId, c.from]))) };
  }
  await send('Roll No,Marks\n2,30');
  // One pupil was to change, and the other was not.
  for (const [row, name] of [
    ['1,40', 'Asha Rao'],
    ['2,35', 'Kabir Shah'],
  ]) {
    const seen = await preview();
    await send(`Roll No,Marks\n${row}`);
    expect(await send(file, seen)).toMatchObject({
      status: 409,
      body: { code: 'changed-meanwhile', detail: expect.stringContaining(name) },
    });
  }
  expect(await summary()).toMatchObject({ top: 40 });
  expect((await send(file, await preview())).body).toMatchObject({ updated: 2 });
});

const uci = `${process.env.PUBLIC_DATA_DIR}/uci-student-performance/student-mat.csv`;
(existsSync(uci) ? test : test.skip)("UCI's 395 results (needs PUBLIC_DATA_DIR)", async () => {
  const lines = readFileSync(uci, 'utf8').trim().split(/\r?\n/);
  const who = lines.map((_, row) => (row ? `${5000 + row};Pupil ${row}` : 'Admission No;Name'));
  const { send, summary } = await openExam(who.join('\n'), { maxMarks: 20 });
  const file = lines.map((line, row) => `${who[row]};${line}`).join('\n');
  const { body } = await send(file, { column: 'G3' });
  expect(body.preview.changes.filter(({ to }) => to === 0)).toHaveLength(38);
  expect(await summary()).toEqual({ count: 395, average: expect.closeTo(10.41519, 6), top: 20 });
});

describe('in an exam out of 50', () => {
  let send;
  beforeAll(async () => ({ send } = await openExam(ROSTER, { maxMarks: 50 })));

  test.each([
    'Adm No,Marks Obtained,Max Marks\n7,45,50',
    'PEN,Maths (out of 50),Science\n21000000001,45/50,12',
    'Roll No,Name,Score\n01,Aasha Rao,45\n,Average,45',
    'Name;गणित\nRAO, Asha;४५',
    'First Name,Last Name,Unit Test\nAsha,Rao,45',
    'Class,Roll No,Marks\n8 A,1,12\n8 B,1,45',
    'Class 8 A\nRoll No,Marks\n1,12\nClass 8 B\n1,45',
    'Class VIII Maths\nRoll No,Marks\n1,45',
    'Roll No,Subject,Marks,Grade\n1,Science,12,4\n1,Maths,45,9',
    'Div,Roll No,Marks\nA,1,12\nB,1,45',
    'Roll No,Marks,Division\n1,45,First',
    'Class,Roll No,Marks\n8 A,2,12\n,1,13\n8 B,1,45',
    'Roll No,Exam,Marks\n1,Half Yearly,12\n1,UT,45',
    'Roll No,Science,Max,Maths,Max\n1,70,80,45,50',
    "St Mary's English Medium School\nUnit Test 2026-27\nM.M. 50\nRoll No,Marks\n1,45",
    'Subject: Science\nRoll No,Marks\n1,12\nSubject: Maths\n1,45',
    'Roll No,Name,Maths,,Science,\n,,Theory,Total,Theory,Total\n1,Asha Rao,35,45,10,12',
    ',,Science,,Maths,\nRoll No,Name,Theory,Total,Theory,Total\n1,Asha Rao,10,12,35,45',
    'Roll No,Maths,\nRoll No,Theory (50),Total (70)\n1,45,60',
    'Roll No,Half Yearly,,Unit Test,\n,Maths,Hindi,Maths,Hindi\n1,12,13,45,14',
    'Roll No,Science,Maths\n,Marks,Marks\n1,12,45',
    'Roll No,Science,Maths\nMax Marks,80,50\n1,70,45',
  ])('%j gives Asha 45', async (file) => {
    const { body } = await send(file, { dryRun: true });
    expect(body).toMatchObject({ preview: { changes: [{ name: 'Asha Rao', to: 45 }] } });
  });

  test.each([
    ['Name,Marks\nMeera Das,45', 2, 'Name', 'more than one pupil'],
    ['Name,Marks\nAsha,45', 2, 'Name', 'matches no pupil'],
    ['Adm No,Name,Marks\n999,Asha Rao,45', 2, 'Adm No', 'matches no pupil'],
    ['Adm No,Name,Marks\n102,Asha Rao,45', 2, 'Name', 'is Kabir Shah'],
    ['Roll No,Name,Marks\n1,Zoya Khan,45', 2, 'Name', 'is Asha Rao'],
    ['Roll No,Marks\n,45', 2, null, 'whose marks'],
    ['Roll No,Marks\n1,45\n1,46', 3, 'Marks', 'other marks in row 2'],
    ['Roll No,Marks\n1,51', 2, 'Marks', 'outside 0 to 50'],
    ['Roll No,Marks\n1,45%', 2, 'Marks', 'not a number'],
    ['Roll No,Marks\n1,nil', 2, 'Marks', 'not a number'],
    ['Roll No,Marks /80\n1,45', 1, 'Marks /80', 'out of 80'],
    ['Roll No,Science,Total\n1,45,45', 1, null, 'the marks in Mathematics'],
    ['Class,Roll No,Marks\n8 A,1,45', null, null, 'no rows for this class'],
    ['Div,Roll No,Marks\nA,1,45', null, null, 'it is for 8th-A, and the exam is for 8th-B'],
    ['Div,Roll No,Marks\n8-A,1,45', null, null, 'it is for 8th-A'],
    ['Grade,Roll No,Marks\nVII,1,45', null, null, 'it is for 7th'],
    ['Class: 8\nDiv: A\nRoll No,Marks\n1,45', null, null, 'it is for 8th-A'],
    ['Class 8 A\nRoll No,Marks\n1,45\nRoll No,Marks\n2,40', null, null, 'it is for 8th-A'],
    ['Class,Roll No,Marks\n7/8,1,45', 2, 'Class', 'is not a class'],
    ['Roll No,Marks,Max Marks\n1,15,20', 2, 'Max Marks', 'out of 20'],
    ['Roll No,Marks Obtained,Total Marks\n1,15,20\n2,9,20', 2, 'Total Marks', 'out of 20'],
    ['Max Marks,20\nRoll No,Name,Marks\n1,Asha Rao,15', null, null, 'out of 20'],
    ['Roll No,Marks\n1,15\nMax Marks: 20', null, null, 'out of 20'],
    ['Roll No,Science,Maths\nMax Marks,50,20\n1,45,15', 2, 'Maths', 'out of 20'],
    ['Roll No,Maths\n,(20)\n1,15', 2, 'Maths (20)', 'out of 20'],
    ['Science marks\nRoll No,Marks\n1,45', null, null, '"Science marks", and this is Mathematics'],
    ['Roll No,Marks\n1,45\nSubject,French', null, null, 'French'],
    ['Half-Yearly Examination\nRoll No,Maths\n1,45', null, null, 'this is Unit Test'],
    ['Roll No,Exam,Marks\n1,Oral,45', null, null, '"Oral"'],
    ['Unit Test, Term II\nRoll No,Marks\n1,45', null, null, 'this is Term 1'],
    ['Session 2025-26\nRoll No,Marks\n1,45', null, null, '2025-26'],
    [',Science\nRoll No,Marks\n1,45', 2, null, 'the marks in Mathematics'],
  ])('%j is refused', async (file, row, column, words) => {
    expect((await send(file)).body.errors).toContainEqual(note(row, column, words));
  });
});
