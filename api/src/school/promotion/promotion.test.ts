import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { formOf } from '../../files/testing/office.js';

const app = useApp();
const NEW_YEAR = '2027-04-01';
let school, head, classId, asha, held, leaver, senior;

beforeEach(async () => {
  app.clock.set(MORNING);
  await app.worker.start();
  school = await createSchool(app);
  ({ head, classId } = school);
  asha = await school.addPupil({ rollNo: '1' });
  held = await school.addPupil({ name: 'Held', rollNo: '2' });
  leaver = await school.addPupil({ name: 'Leaver' });
  senior = await school.addPupil({ name: 'Senior', classId: await school.addClass('8th', 'A') });
});

const promote = (more = {}) =>
  head.must('POST', '/promotions', {
    from: NEW_YEAR,
    pupils: [
      { studentId: held.id, outcome: 'hold' },
      { studentId: leaver.id, outcome: 'leave' },
    ],
    ...more,
  });
const historyOf = async ({ id }) =>
  (await head.must('GET', `/students/${id}`)).enrolments.map(
    (each) => `${each.grade}-${each.section} ${each.firstDay} ${each.lastDay}`,
  );
const roster = async () =>
  (await head.must('GET', '/students')).items.map(
    ({ name, grade, section }) => `${name} ${grade}-${section}`,
  );
const classCalled = async (name) =>
  (await head.must('GET', '/classes')).items.find(
    (each) => `${each.grade}-${each.section}` === name,
  ).id;
const transfer = ({ id }, to, from, more = {}) =>
  head.must('POST', `/students/${id}/transfer`, { classId: to, from, ...more });
const withdraw = ({ id }, lastDay) => head.must('POST', `/students/${id}/withdraw`, { lastDay });
const load = (file) => head.must('POST', '/roster/imports', formOf(file));
const reachNewYear = () => app.clock.set(`${NEW_YEAR}T00:00:01+05:30`);

test('it does what its preview showed, on its day and once, and past years stay readable', async () => {
  await head.mark(asha, 'absent', '2026-07-20');
  await expect(promote({ from: '2028-04-01' })).rejects.toThrow('within a year');
  const preview = await promote({ dryRun: true });
  expect(preview).toMatchObject({
    ...{ promoted: 1, heldBack: 1, left: 2 },
    classes: [{ to: { grade: '6th' }, createsClass: true }, { to: null }],
  });
  expect(await promote()).toEqual(preview);
  expect(await promote()).toMatchObject({ promoted: 0, heldBack: 0, left: 0 });
  await expect(promote({ from: '2027-04-05' })).rejects.toThrow('take that back first');
  await expect(promote({ pupils: [{ studentId: asha.id, outcome: 'hold' }] })).rejects.toThrow(
    'take that back first',
  );
  expect((await head.must('GET', '/promotions/latest')).waiting).toMatchObject({ left: 2 });
  expect(await head.must('GET', `/students/${senior.id}`)).toMatchObject({
    enrolments: [{ lastDay: null }],
    promotion: { from: NEW_YEAR, to: null },
  });
  expect((await head.send('DELETE', `/classes/${await classCalled('6th-A')}`)).status).toBe(409);

  reachNewYear();
  await eventually(async () =>
    expect(
      await app.db.query('select from enrolment where student_id = $1', [asha.id]),
    ).toHaveLength(2),
  );
  expect(await promote()).toMatchObject({ promoted: 0, heldBack: 0, left: 0 });
  expect(await roster()).toEqual(['Held 5th-A', 'Asha Rao 6th-A']);
  expect(await historyOf(senior)).toEqual(['8th-A 2026-04-01 2027-03-31']);
  expect((await head.must('GET', `/classes/${classId}/registers/2026-07-20`)).items).toHaveLength(
    3,
  );
  const daysOf = async (query) =>
    (await head.must('GET', `/students/${asha.id}/attendance${query}`)).summary.days;
  expect([await daysOf(''), await daysOf('?to=2027-03-31')]).toEqual([0, 1]);
});

test('it applies to whoever is in the class on the day, with no worker running', async () => {
  const back = await school.addPupil({ name: 'Back' });
  const gone = await school.addPupil({ name: 'Gone' });
  await load('Adm No,Name,Class\n1,Asha Rao,5-A');
  await promote();
  await load('Adm No,Name,Class\n1,Asha Rao,5-B\n2,Newcomer,5-A');
  await withdraw(back, '2026-06-30');
  await transfer(back, classId, '2026-07-15');
  await withdraw(gone, '2027-03-31');

  await app.worker.stop();
  app.clock.set('2027-03-31T23:59:00+05:30');
  expect(await roster()).toContain('Back 5th-A');
  reachNewYear();
  const lists = await Promise.all([roster(), roster()]);
  expect(lists[0]).toEqual(['Held 5th-A', 'Back 6th-A', 'Newcomer 6th-A', 'Asha Rao 6th-B']);
  expect(lists[1]).toEqual(lists[0]);
});

test("next year's list, imported ahead, moves nobody before the day or up two grades", async () => {
  await load('Adm No,Name,Class\n1,Asha Rao,5-A\n2,Held,5-A');
  await promote({ pupils: [] });
  expect(await load('Adm No,Name,Class\n1,Asha Rao,6-A\n2,Held,6-B')).toMatchObject({
    unchanged: 1,
    updated: 1,
  });
  await load('Adm No,Name,Class\n2,Held,5-C');
  reachNewYear();
  expect([await historyOf(asha), await historyOf(held)]).toEqual([
    ['5th-A 2026-04-01 2027-03-31', '6th-A 2027-04-01 null'],
    ['5th-A 2026-04-01 2026-07-21', '5th-C 2026-07-22 2027-03-31', '6th-B 2027-04-01 null'],
  ]);
});

test('a worker that comes back after the bell chases the new classes', async () => {
  await head.mark(asha, 'present');
  await promote();
  await app.settled();
  const ofSeniors = await school.addStaff('teacher', { classId: senior.classId });
  const ofSixth = await school.addStaff('teacher', { classId: await classCalled('6th-A') });
  await app.worker.stop();
  app.clock.set(`${NEW_YEAR}T09:30:00+05:30`);
  await app.worker.start();
  const told = ({ id }) =>
    app.db.query('select text from notification where account_id = $1', [id]);
  await eventually(async () =>
    expect(await told(ofSixth)).toEqual([{ text: expect.stringContaining('6th-A') }]),
  );
  expect(await told(ofSeniors)).toEqual([]);
});

test('leave, exams, a last day and a transfer that are booked past its day all hold', async () => {
  await withdraw(asha, '2027-06-30');
  await promote();
  const sixth = await classCalled('6th-A');
  await head.mark(asha, 'leave', '2027-04-05');
  const exam = { term: 'Term 1', subject: 'Maths', date: '2027-04-20' };
  await head.must('POST', '/exams', { ...exam, name: 'Of the fifth', classId });
  await head.must('POST', '/exams', { ...exam, name: 'Of the sixth', classId: sixth });
  const examsOf = async ({ id }) =>
    (await head.must('GET', `/students/${id}/upcoming-exams`)).items.map(({ name }) => name);
  expect(await Promise.all([asha, held, leaver].map(examsOf))).toEqual([
    ['Of the sixth'],
    ['Of the fifth'],
    [],
  ]);
  await expect(withdraw(senior, '2027-04-10')).rejects.toThrow('leaves on Wed 31 Mar 2027');
  const fifthB = await school.addClass('5th', 'B');
  await expect(transfer(asha, fifthB, '2027-04-10')).rejects.toThrow('repeats the grade');
  await transfer(asha, await school.addClass('6th', 'B'), '2027-04-10');

  reachNewYear();
  expect(await historyOf(asha)).toEqual([
    '5th-A 2026-04-01 2027-03-31',
    '6th-A 2027-04-01 2027-04-09',
    '6th-B 2027-04-10 2027-06-30',
  ]);
  expect((await head.must('GET', `/classes/${sixth}/registers/2027-04-05`)).items).toMatchObject([
    { schoolStatus: 'leave' },
  ]);
  await head.must('DELETE', '/promotions');
  expect(await historyOf(asha)).toEqual([
    '5th-A 2026-04-01 2027-04-09',
    '6th-B 2027-04-10 2027-06-30',
  ]);
});

test('a plan that is taken back does nothing on its day', async () => {
  await promote();
  await head.must('DELETE', '/promotions');
  expect((await head.send('DELETE', '/promotions')).status).toBe(409);
  reachNewYear();
  expect(await historyOf(asha)).toEqual(['5th-A 2026-04-01 null']);
});

test("taking back next year's plan does not let this year's promotion be made twice", async () => {
  await promote({ from: '2026-07-01', pupils: [] });
  await promote({ pupils: [] });
  await head.must('DELETE', '/promotions');
  const before = await roster();
  expect((await head.post('/promotions', { from: app.today() })).status).toBe(409);
  expect(await roster()).toEqual(before);
});

test('nor does taking back a promotion that has started', async () => {
  await school.addPupil({ name: 'Old', firstDay: '2025-04-01' });
  await promote({ from: '2026-01-05', pupils: [] });
  await promote({ from: app.today(), pupils: [] });
  await head.must('DELETE', '/promotions');
  const before = await roster();
  expect((await head.post('/promotions', { from: '2026-06-01' })).status).toBe(409);
  await promote({ from: '2026-01-05', pupils: [] });
  expect(await roster()).toEqual(before);
});

test('one from today can be taken back until the new classes have marks', async () => {
  await head.mark(asha, 'present');
  const before = await roster();
  await promote({ from: app.today() });
  await withdraw(held, '2026-12-31');
  expect(await head.must('GET', '/promotions/latest')).toMatchObject({ canTakeBack: true });
  await head.must('DELETE', '/promotions');
  expect(await roster()).toEqual(before);
  expect((await Promise.all([asha, held, senior].map(historyOf))).flat()).toEqual([
    '5th-A 2026-04-01 null',
    '5th-A 2026-04-01 2026-12-31',
    '8th-A 2026-04-01 null',
  ]);
  expect(
    (await head.must('GET', `/classes/${classId}/registers/${app.today()}`)).items[0],
  ).toMatchObject({ rollNo: '1', schoolStatus: 'present' });

  await promote({ from: app.today() });
  app.clock.advance(1);
  await head.mark(held, 'present');
  expect(await head.must('GET', '/promotions/latest')).toMatchObject({ canTakeBack: false });
  await expect(head.must('DELETE', '/promotions')).rejects.toThrow('new classes have marks');
});

test('a promoted pupil who never comes can be withdrawn from the old year', async () => {
  await promote({ from: '2026-07-20' });
  await head.mark(asha, 'absent', '2026-07-21');
  await head.mark(held, 'present', '2026-07-21');
  await withdraw(asha, '2026-07-19');
  expect(await historyOf(asha)).toEqual(['5th-A 2026-04-01 2026-07-19']);
  await expect(withdraw(held, '2026-07-19')).rejects.toThrow('when the pupil joined');
});

test('a pupil who is held back gives up a roll number that a promoted one brings', async () => {
  await school.addPupil({
    name: 'Junior',
    rollNo: '2',
    classId: await school.addClass('4th', 'A'),
  });
  await promote({ from: app.today() });
  expect((await head.must('GET', `/students?classId=${classId}`)).items).toMatchObject([
    { name: 'Junior', rollNo: '2' },
    { name: 'Held', rollNo: null },
  ]);
});

test("a parent's waiting request goes up with the pupil, and comes back", async () => {
  const { pupil } = await school.addFamily({ name: 'Tara Sen', link: 'pending' });
  const requests = async () => (await head.must('GET', '/guardian-links?status=pending')).items;
  await promote({ from: app.today() });
  expect(await requests()).toMatchObject([{ grade: '6th', candidates: [{ id: pupil.id }] }]);
  await head.must('DELETE', '/promotions');
  expect(await requests()).toMatchObject([{ grade: '5th', candidates: [{ id: pupil.id }] }]);
});
