import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { readNews } from '../../../../worker/src/results/evenings/score-news.js';

const app = useApp();
const PAPER = { name: 'Unit Test', term: 'Term 1', subject: 'Maths', date: '2026-07-20' };
let school, head, pupil;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil } = await school.addFamily({ firstDay: '2025-04-01' }));
});

async function sit(score, paper = {}) {
  const { id } = await head.must('POST', '/exams', { ...PAPER, classId: school.classId, ...paper });
  await head.must('PUT', `/exams/${id}/marks`, { marks: [{ studentId: pupil.id, score }] });
  await head.must('POST', `/exams/${id}/publish`);
  return id;
}
const read = (query = '') => head.must('GET', `/students/${pupil.id}/report-card${query}`);
const cardOf = async (query = '') => (await read(query)).cards[0];

test('absent for three papers and 95 in the fourth is 95 of 400, and an exemption is left out', async () => {
  for (const subject of ['Art', 'English', 'Hindi']) await sit('absent', { subject });
  await sit(95);
  await sit('exempt', { subject: 'Yoga' });
  expect((await cardOf()).total).toEqual({ marks: 95, maxMarks: 400, percent: 23.8 });
  const { pupils, exams } = await head.must('GET', `/classes/${school.classId}/results`);
  expect(pupils).toMatchObject([{ average: 23.8 }]);
  expect(exams.map(({ classAverage }) => classAverage)).toEqual([null, null, null, 95, null]);
});

test('French, which one pupil of six takes, is on one card and in one total', async () => {
  for (const name of 'BCDEF') await school.addPupil({ name });
  await sit(80, { subject: 'French' });
  const { cards } = await head.must('GET', `/classes/${school.classId}/report-cards`);
  expect(cards.map(({ results }) => results.length)).toEqual([1, 0, 0, 0, 0, 0]);
  expect(cards.map(({ total }) => total.maxMarks)).toEqual([100, 0, 0, 0, 0, 0]);
});

test("a term's card has the attendance of that term", async () => {
  await sit(50, { date: '2026-06-30' });
  await sit(60, { term: 'Term 2' });
  await head.mark(pupil, 'absent', '2026-06-29');
  await head.mark(pupil, 'present', '2026-06-30');
  await head.mark(pupil, 'present', '2026-07-01');
  expect(await cardOf('?term=Term 1')).toMatchObject({
    span: { from: '2026-04-01', to: '2026-06-30' },
    attendance: { attended: 1, days: 2 },
  });
  expect((await cardOf('?term=Term 2')).attendance).toMatchObject({ attended: 1, days: 1 });
  expect((await cardOf()).attendance).toMatchObject({ attended: 2, days: 3 });
});

test('a paper that was entered in both classes of a backdated move counts once', async () => {
  await sit(68);
  await sit(50, { subject: 'Art' });
  const classId = await school.addClass('5th', 'B');
  await head.must('POST', `/students/${pupil.id}/transfer`, { classId, from: '2026-07-13' });
  await sit(72, { classId });
  await sit('absent', { classId, subject: 'Art' });
  expect((await cardOf()).total).toMatchObject({ marks: 122, maxMarks: 200 });
  expect((await head.must('GET', `/students/${pupil.id}/performance`)).items).toHaveLength(2);
});

test.each([
  ['lower marks in her own class', 90, 72, {}, [null, 72]],
  ['marks rather than an absence', 90, 'absent', {}, [90, null]],
  ['the later, if she was in each class on its day', 90, 72, { date: '2026-07-06' }, [null, 72]],
  ['both, if they are different papers', 90, 72, { name: 'Oral' }, [90, 72]],
])('classes count a moved pupil as her card does: %s', async (_, old, again, paper, counted) => {
  const first = await sit(old, paper);
  const classId = await school.addClass('5th', 'B');
  await head.must('POST', `/students/${pupil.id}/transfer`, { classId, from: '2026-07-13' });
  const exams = [
    [school.classId, first],
    [classId, await sit(again, { classId })],
  ];
  const onCard = counted.filter(Boolean);
  expect((await cardOf()).results.map(({ score }) => score).sort()).toEqual(onCard.sort());
  expect((await readNews(app.db, school.id)).map(({ score }) => score).sort()).toEqual(onCard);
  for (const [index, [id, examId]] of exams.entries()) {
    const marks = counted[index];
    const results = await head.must('GET', `/classes/${id}/results?examId=${examId}`);
    expect(results.exams).toMatchObject([{ classAverage: marks, classTopper: marks }]);
    expect(results.pupils[0]?.scores[0] ?? null).toBe(marks);
    expect(await head.must('GET', `/exams/${examId}/summary`)).toMatchObject({ average: marks });
  }
});

test('a score leaves the old class and the toppers once the new class publishes its own', async () => {
  const paper = { name: `Test of ${school.id}` };
  await sit(90, paper);
  const classId = await school.addClass('5th', 'B');
  await head.must('POST', `/students/${pupil.id}/transfer`, { classId, from: '2026-07-13' });
  const { id } = await head.must('POST', '/exams', { ...PAPER, ...paper, classId });
  await head.must('PUT', `/exams/${id}/marks`, { marks: [{ studentId: pupil.id, score: 72 }] });
  const old = async () => (await head.must('GET', `/classes/${school.classId}/results`)).exams[0];
  expect(await old()).toMatchObject({ classAverage: 90, cityTopper: 90 });
  await head.must('POST', `/exams/${id}/publish`);
  expect(await old()).toMatchObject({ classAverage: null, cityTopper: 72, stateTopper: 72 });
});

test('new grade bands leave past years alone', async () => {
  const examId = await sit(80, { date: '2026-03-10' });
  for (const grade of ['Pass', 'Fine'])
    await head.must('PATCH', '/school/settings', { gradeBands: [{ grade, from: 0 }] });
  expect((await read()).school.gradeBands[0].grade).toBe('Fine');
  expect((await read('?year=2025')).school.gradeBands[0].grade).toBe('A1');
  const results = await head.must('GET', `/classes/${school.classId}/results?examId=${examId}`);
  expect(results.gradeBands[0].grade).toBe('A1');
});

test("a renamed subject keeps its name on past years' cards", async () => {
  const examId = await sit(80, { date: '2026-03-10' });
  await sit(70);
  const subjects = async () => (await head.must('GET', '/subjects')).items;
  const [{ id }] = await subjects();
  for (const name of ['Algebra', 'Maths', 'Mathematics'])
    await head.must('PATCH', `/subjects/${id}`, { name });
  await head.must('PATCH', `/exams/${examId}`, { subject: 'Maths', time: '09:00' });
  expect((await cardOf()).results).toMatchObject([{ subject: 'Mathematics' }]);
  expect((await cardOf('?year=2025')).results).toMatchObject([{ subject: 'Maths' }]);
  expect(await subjects()).toEqual([{ id, name: 'Mathematics', exams: 1 }]);
});

test.each([
  [6, '2027-05-31'],
  [1, '2026-12-31'],
])('a year that starts in month %i from now on leaves past years alone', async (month, lastDay) => {
  const examId = await sit(80, { date: '2025-05-10' });
  await sit(60, { name: 'Final', date: '2026-03-10' });
  await sit(70, { date: '2026-05-10' });
  await head.mark(pupil, 'absent', '2026-03-10');
  const readPast = () =>
    Promise.all([
      read('?year=2025'),
      head.must('GET', `/classes/${school.classId}/results?examId=${examId}`),
    ]);
  const before = await readPast();
  await head.must('PATCH', '/school/settings', { yearStartMonth: month });
  expect(await readPast()).toEqual(before);

  await sit(50, { name: 'Final', date: lastDay });
  expect(await cardOf()).toMatchObject({ span: { from: '2026-04-01' }, total: { marks: 120 } });
});

test('reports and analytics keep the same years as the cards, also in a school without exams', async () => {
  await head.mark(pupil, 'absent', '2025-05-12');
  await head.mark(pupil, 'absent', '2026-03-10');
  await head.mark(pupil, 'present', '2026-05-11');
  await app.settled();
  await head.must('PATCH', '/school/settings', { yearStartMonth: 6 });
  const get = (path) => head.must('GET', path);
  const past = { from: '2025-04-01', to: '2026-03-31' };
  expect(await cardOf('?year=2025')).toMatchObject({ span: past, attendance: { days: 2 } });
  for (const path of ['/analytics/attendance', `/students/${pupil.id}/analytics`]) {
    expect(await get(`${path}?period=yearly&date=2026-03-10`)).toMatchObject(past);
    expect(await get(`${path}?period=yearly`)).toMatchObject({
      from: '2026-04-01',
      to: '2027-05-31',
    });
  }
  expect(await get('/reports/shortage?date=2026-03-31')).toMatchObject({
    from: past.from,
    items: [{ year: { days: 2 } }],
  });
  expect(await get('/reports/early-warning')).toMatchObject({
    ...{ from: '2026-04-01', yearEnd: '2027-05-31' },
    counted: 1,
  });
  const register = await get(`/classes/${school.classId}/monthly-register?month=2026-03`);
  expect(register.totals.total.days).toBe(2);
  expect((await get(`/students/${pupil.id}/attendance`)).summary.days).toBe(1);
});

test('a start month that was set by mistake can be put back', async () => {
  await head.must('POST', '/exams', { ...PAPER, classId: school.classId, date: '2025-03-10' });
  await sit(60, { date: '2026-03-10' });
  await sit(70);
  const before = [await read(), await read('?year=2025')];
  for (const yearStartMonth of [12, 4])
    await head.must('PATCH', '/school/settings', { yearStartMonth });
  expect([await read(), await read('?year=2025')]).toEqual(before);
});

test('a past card keeps the name that its section had', async () => {
  await sit(80, { date: '2026-03-10' });
  await head.must('PATCH', `/classes/${school.classId}`, { section: 'Rose' });
  expect([(await cardOf('?year=2025')).className, (await cardOf()).className]).toEqual([
    '5th-A',
    '5th-Rose',
  ]);
});
