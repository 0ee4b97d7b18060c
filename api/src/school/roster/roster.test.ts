import { nextGrade } from '#domain/grades';
import { MORNING } from '#testing/app';
import { rowsOf, unzip } from '#testing/archive';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, classId;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head, classId } = school);
});

const namesOn = async (id, date) =>
  (await head.must('GET', `/classes/${id}/registers/${date}`)).items.map(({ name }) => name);
const historyOf = async ({ id }) =>
  (await head.must('GET', `/students/${id}`)).enrolments.map(
    (each) => `${each.grade}-${each.section} ${each.firstDay} ${each.lastDay}`,
  );
const transfer = ({ id }, to, from) => head.post(`/students/${id}/transfer`, { classId: to, from });
const withdraw = ({ id }, lastDay) => head.post(`/students/${id}/withdraw`, { lastDay });

test('a class has one name, a capacity that can change, and can go only if never used', async () => {
  const { id } = await head.must('POST', '/classes', { grade: '6th', section: 'b', capacity: 40 });
  expect((await head.post('/classes', { grade: '6th', section: 'B' })).body.detail).toBe(
    'There is already a class 6th-B',
  );
  await head.must('PATCH', `/classes/${id}`, { capacity: 35 });
  expect((await head.must('GET', '/classes')).items[1]).toMatchObject({
    section: 'B',
    capacity: 35,
  });
  await school.addPupil();
  expect([
    (await head.send('DELETE', `/classes/${id}`)).status,
    (await head.send('DELETE', `/classes/${classId}`)).status,
  ]).toEqual([200, 409]);
});

test('pupils are added and edited with any ordinary name, but no blank one or shared number', async () => {
  const add = (details) => head.post('/students', { classId, ...details });
  for (const name of ['प्रिया', "D'Souza", 'K. Meena'])
    expect((await add({ name })).status).toBe(201);
  const {
    body: { id },
  } = await add({
    name: 'Ravi',
    admissionNo: '007',
    rollNo: '4',
    contacts: [{ phone: '9000000001' }],
  });
  expect((await add({ name: ' ' })).body.errors).toMatchObject([{ field: 'name' }]);
  expect((await add({ name: 'Other', admissionNo: '007' })).body).toMatchObject({
    status: 409,
    errors: [{ field: 'admissionNo' }],
  });
  expect((await add({ name: 'Other', dateOfBirth: '2030-01-01' })).status).toBe(400);

  await head.must('PATCH', `/students/${id}`, { rollNo: '', address: '4 Lane' });
  expect(await head.must('GET', `/students/${id}`)).toMatchObject({
    name: 'Ravi',
    admissionNo: '007',
    rollNo: null,
    address: '4 Lane',
  });
  expect((await head.must('GET', '/students')).items).toHaveLength(4);
});

test('a pupil who joins for the last 8 of 20 days and attends 6 has 75%', async () => {
  const pupil = await head.must('POST', '/students', {
    name: 'Late Joiner',
    classId,
    joinedOn: '2026-07-13',
  });
  for (const day of [13, 14, 15, 16, 17, 18, 20, 21])
    await head.mark(pupil, day < 20 ? 'present' : 'absent', `2026-07-${day}`);
  await expect(head.mark(pupil, 'absent', '2026-07-11')).rejects.toThrow('not-enrolled');
  expect(await head.must('GET', `/students/${pupil.id}/attendance`)).toMatchObject({
    summary: { percent: 75 },
    unmarked: 1,
  });
});

test('a joining date can be put right, and a pupil entered by mistake deleted until they have a mark', async () => {
  const add = (name) =>
    head.must('POST', '/students', { name, classId, contacts: [{ phone: '9000000001' }] });
  const [pupil, mistake] = [await add('Asha'), await add('Asha again')];
  const join = async (joinedOn) => (await head.patch(`/students/${pupil.id}`, { joinedOn })).status;
  expect(await join('2025-04-01')).toBe(200);
  await head.mark(pupil, 'present', '2025-08-04');
  expect(await join('2025-08-05')).toBe(422);
  const remove = async ({ id }) => (await head.send('DELETE', `/students/${id}`)).status;
  expect([await remove(pupil), await remove(mistake)]).toEqual([409, 200]);
  expect(await namesOn(classId, app.today())).toEqual(['Asha']);
});

test('a transfer keeps earlier days where they were, and takes later marks and an open issue along', async () => {
  const { pupil, parent } = await school.addFamily();
  const to = await school.addClass('5th', 'B');
  const teacher = await school.addStaff('teacher', { classId: to });
  await head.mark(pupil, 'present', '2026-07-20');
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  await app.settled();
  await transfer(pupil, to, '2026-07-21');

  expect([await namesOn(classId, '2026-07-20'), await namesOn(classId, '2026-07-21')]).toEqual([
    ['Asha Rao'],
    [],
  ]);
  expect(await teacher.issuesOf(pupil)).toMatchObject([
    { classId: to, kind: 'missing', accountedFor: false },
  ]);
  expect((await head.must('GET', '/classes')).items.map(({ marked }) => marked)).toEqual([0, 1]);
  expect((await parent.must('GET', `/students/${pupil.id}`)).year.days).toBe(2);
  await teacher.correct(pupil, 'late');
  expect(await teacher.issuesOf(pupil)).toMatchObject([{ accountedFor: true }]);
});

test("the list of families shows today's class while a transfer is booked", async () => {
  const { pupil } = await school.addFamily();
  await transfer(pupil, await school.addClass('5th', 'B'), '2026-08-01');
  expect((await head.must('GET', '/guardian-links')).items).toMatchObject([{ section: 'A' }]);
});

test('a withdrawal can be taken back, and a pupil who left can return', async () => {
  const pupil = await school.addPupil();
  await withdraw(pupil, '2026-06-30');
  expect((await head.must('GET', '/students?left=true')).items).toMatchObject([
    { id: pupil.id, lastDay: '2026-06-30' },
  ]);
  await transfer(pupil, classId, '2026-07-01');
  expect(await historyOf(pupil)).toEqual(['5th-A 2026-04-01 null']);

  await withdraw(pupil, '2026-06-30');
  await transfer(pupil, classId, '2026-07-15');
  expect(await historyOf(pupil)).toEqual(['5th-A 2026-04-01 2026-06-30', '5th-A 2026-07-15 null']);
  expect([
    (await withdraw(pupil, '2026-07-10')).status,
    (await transfer(pupil, classId, '2026-03-01')).status,
  ]).toEqual([422, 422]);
});

test.each(['2026-04-01', '2026-07-22'])(
  'a transfer that is undone on its day keeps the roll number of a pupil who joined on %s',
  async (firstDay) => {
    const pupil = await school.addPupil({ rollNo: '7', firstDay });
    const rollNo = async () => (await head.must('GET', `/students/${pupil.id}`)).rollNo;
    await head.mark(pupil, 'present');
    await transfer(pupil, await school.addClass('5th', 'B'), app.today());
    expect(await rollNo()).toBeNull();
    await transfer(pupil, classId, app.today());
    expect([await rollNo(), await historyOf(pupil)]).toEqual(['7', [`5th-A ${firstDay} null`]]);
    expect((await head.must('GET', `/students/${pupil.id}/attendance`)).summary.days).toBe(1);
  },
);

test('a day that cannot be right is refused, and an unlikely one is asked', async () => {
  const pupil = await school.addPupil();
  const other = await school.addClass('5th', 'B');
  const add = (more) => head.post('/students', { name: 'Ravi', classId, ...more });
  const codesOf = (replies) => replies.map(({ body }) => `${body.code} ${body.errors[0].field}`);
  expect(
    codesOf([
      await add({ joinedOn: '2062-07-22', confirmed: true }),
      await add({ joinedOn: '2015-04-01', dateOfBirth: '2016-08-03' }),
      await head.patch(`/students/${pupil.id}`, { joinedOn: '2062-07-22' }),
      await transfer(pupil, other, '2062-07-22'),
      await withdraw(pupil, '2099-03-31'),
      await add({ joinedOn: '2027-07-22' }),
      await withdraw(pupil, '2027-07-22'),
    ]),
  ).toEqual([
    ...Array(3).fill('invalid-input joinedOn'),
    ...[
      'invalid-input from',
      'invalid-input lastDay',
      'unconfirmed joinedOn',
      'unconfirmed lastDay',
    ],
  ]);
  expect((await head.must('GET', '/students')).items).toMatchObject([{ lastDay: null }]);
  expect((await add({ joinedOn: '2027-07-22', confirmed: true })).status).toBe(201);
  expect((await add({ joinedOn: '2027-04-01' })).status).toBe(201);
});

test('a roll number has one holder, and is taken from another only when that is confirmed', async () => {
  const asha = await school.addPupil({ rollNo: '7' });
  await school.addPupil({ name: 'Gone', rollNo: '8', lastDay: '2026-06-30' });
  const add = (rollNo) => head.post('/students', { name: 'Ravi', classId, rollNo });
  expect((await add('07')).body).toMatchObject({
    code: 'unconfirmed',
    detail: expect.stringContaining('Asha Rao has roll number 07'),
  });
  const { id } = (await add('8')).body;
  expect((await head.patch(`/students/${asha.id}`, { rollNo: '7', name: 'Asha' })).status).toBe(
    200,
  );
  expect((await head.patch(`/students/${id}`, { rollNo: '7' })).status).toBe(409);
  await head.must('PATCH', `/students/${id}`, { rollNo: '7', confirmed: true });
  expect((await head.must('GET', '/students')).items).toMatchObject([
    { name: 'Ravi', rollNo: '7' },
    { name: 'Asha', rollNo: null },
  ]);
});

test('past years keep the name that a renamed section had', async () => {
  const past = await school.addPupil({ firstDay: '2025-04-01', lastDay: '2026-03-31' });
  const present = await school.addPupil();
  for (const section of ['Rsoe', 'Rose'])
    await head.must('PATCH', `/classes/${classId}`, { section });
  const sectionIn = async (path) => (await head.must('GET', path)).items[0].section;
  expect([
    await historyOf(past),
    await historyOf(present),
    await sectionIn('/students?left=true'),
    await sectionIn('/classes?date=2026-03-31'),
    await sectionIn('/classes?date=2026-04-01'),
  ]).toEqual([['5th-A 2025-04-01 2026-03-31'], ['5th-Rose 2026-04-01 null'], 'A', 'A', 'Rose']);
});

test("reports, issues, analytics and a family's export name a past section as it was", async () => {
  const date = '2026-03-10';
  app.clock.set(`${date}T09:00:00+05:30`);
  const { pupil, parent } = await school.addFamily({ firstDay: '2025-04-01' });
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  const [{ id }] = await head.issuesOf(pupil);
  app.clock.set(MORNING);
  await head.must('POST', '/promotions', { from: '2026-04-01' });
  await head.must('PATCH', `/classes/${classId}`, { section: 'Rose' });
  await app.settled();

  for (const path of [
    `/issues/${id}`,
    `/reports/shortage?date=${date}`,
    `/classes/${classId}/monthly-register?month=2026-03`,
    `/analytics/attendance?date=${date}`,
    `/analytics/attendance/pupils?date=${date}`,
    `/analytics/response-times/issues?date=${date}`,
  ]) {
    const names = JSON.stringify(await head.must('GET', path)).match(/(?<=5th-|"section":")\w+/g);
    expect([path, ...new Set(names)]).toEqual([path, 'A']);
  }
  const files = unzip((await parent.get('/account/export')).bytes);
  expect(rowsOf(files['enrolments.csv'])).toMatchObject([{ grade: '5th', section: 'A' }]);
});

test.each([
  ['Nursery', ['LKG'], 'LKG'],
  ['Nursery', ['KG'], 'KG'],
  ['UKG', ['1st'], '1st'],
  ['KG', ['1st'], '1st'],
  ['10th', ['9th', '10th'], null],
])('%s in a school with %j goes to %s', (grade, offered, next) => {
  expect(nextGrade(grade, offered)).toBe(next);
});
