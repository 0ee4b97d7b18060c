import { nextGrade } from '#domain/grades';
import { MORNING } from '#testing/app';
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

describe('promotion', () => {
  let asha, held, leaver, senior, request;
  beforeEach(async () => {
    [asha, held, leaver] = [
      await school.addPupil(),
      await school.addPupil({ name: 'Held' }),
      await school.addPupil({ name: 'Leaver' }),
    ];
    senior = await school.addPupil({ name: 'Senior', classId: await school.addClass('8th', 'A') });
    request = {
      from: '2027-04-01',
      pupils: [
        { studentId: held.id, outcome: 'hold' },
        { studentId: leaver.id, outcome: 'leave' },
      ],
    };
  });
  const promote = (more) => head.must('POST', '/promotions', { ...request, ...more });

  test('does what its preview showed, once, and past years stay readable', async () => {
    await head.mark(asha, 'absent', '2026-07-20');
    const preview = await promote({ dryRun: true });
    expect(preview).toMatchObject({
      promoted: 1,
      heldBack: 1,
      left: 2,
      classes: [{ to: { grade: '6th' }, createsClass: true }, { to: null }],
    });
    expect(await historyOf(asha)).toHaveLength(1);
    expect(await promote()).toEqual(preview);
    expect(await promote()).toMatchObject({ promoted: 0, heldBack: 0, left: 0 });
    await expect(promote({ from: '2027-04-05' })).rejects.toThrow('already promoted');

    app.clock.set('2027-04-02T09:00:00+05:30');
    expect(
      (await head.must('GET', '/students')).items.map(({ name, grade }) => `${name} ${grade}`),
    ).toEqual(['Held 5th', 'Asha Rao 6th']);
    expect(await historyOf(senior)).toEqual(['8th-A 2026-04-01 2027-03-31']);
    expect(await namesOn(classId, '2026-07-20')).toEqual(['Asha Rao', 'Held', 'Leaver']);
    expect((await head.must('GET', `/students/${asha.id}/attendance`)).summary.days).toBe(0);
    expect(
      (await head.must('GET', `/students/${asha.id}/attendance?to=2027-03-31`)).summary.days,
    ).toBe(1);
  });

  test('can be taken back until its first day, and keeps a leaving date', async () => {
    await expect(promote({ from: '2028-04-01' })).rejects.toThrow('within a year');
    await withdraw(asha, '2027-06-30');
    await promote();
    expect(await historyOf(asha)).toEqual([
      '5th-A 2026-04-01 2027-03-31',
      '6th-A 2027-04-01 2027-06-30',
    ]);
    await head.mark(asha, 'leave', '2027-04-05');
    await withdraw(leaver, '2027-03-31');

    await head.must('DELETE', '/promotions');
    expect((await Promise.all([asha, held, leaver, senior].map(historyOf))).flat()).toEqual([
      '5th-A 2026-04-01 2027-06-30',
      '5th-A 2026-04-01 null',
      '5th-A 2026-04-01 2027-03-31',
      '8th-A 2026-04-01 null',
    ]);
    expect(
      (await head.must('GET', `/students/${asha.id}/attendance/2027-04-05`)).schoolStatus,
    ).toBe('leave');
    await promote({ from: '2026-07-01' });
    expect((await head.send('DELETE', '/promotions')).status).toBe(409);
  });

  test('made ahead of time survives a transfer, and gives way to a withdrawal', async () => {
    await promote({ classes: [{ classId, to: { grade: '6th', section: 'C' } }] });
    await transfer(asha, await school.addClass('5th', 'B'), '2026-08-01');
    expect(await historyOf(asha)).toEqual([
      '5th-A 2026-04-01 2026-07-31',
      '5th-B 2026-08-01 2027-03-31',
      '6th-C 2027-04-01 null',
    ]);
    await withdraw(held, '2026-12-31');
    expect(await historyOf(held)).toEqual(['5th-A 2026-04-01 2026-12-31']);
  });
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
