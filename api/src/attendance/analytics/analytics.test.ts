import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const PUPILS = '/analytics/attendance/pupils';

let head, teacher, parent, asha, fifth, sixth;

const percents = (items) => items.map(({ name, date, summary }) => [name ?? date, summary.percent]);

beforeAll(async () => {
  const school = await createSchool(app);
  ({ head, classId: fifth } = school);
  sixth = await school.addClass('6th', 'A');
  teacher = await school.addStaff('teacher', { classId: fifth });
  ({ pupil: asha, parent } = await school.addFamily());
  const kabir = await school.addPupil({ name: 'Kabir Shah' });
  const meena = await school.addPupil({ name: 'Meena Iyer', classId: sixth });
  const days = ['2026-06-30', '2026-07-17', '2026-07-20', '2026-07-21', '2026-07-23'];
  for (const [pupil, statuses] of [
    [asha, ['absent', 'present', 'half-day', 'late', 'absent']],
    [kabir, ['present', 'absent', 'present', 'absent']],
    [meena, ['present', 'holiday', 'absent', 'present']],
  ]) {
    for (const [index, status] of statuses.entries()) await head.mark(pupil, status, days[index]);
  }
  await head.must('POST', `/students/${kabir.id}/transfer`, { classId: sixth, from: days[3] });
  const closure = { from: days[2], to: days[2], name: 'Trip', classIds: [sixth] };
  await head.must('POST', '/calendar/closures', closure);
  await app.settled();
});

test('a week leaves out closed and future days, and a year is summed by month', async () => {
  const week = await head.must('GET', '/analytics/attendance?period=weekly');
  expect(week).toMatchObject({ from: '2026-07-20', to: '2026-07-26', hasEarlier: true });
  expect(week.summary).toEqual({ attended: 3.5, days: 5, percent: 70 });
  expect(percents(week.points)).toEqual([
    ['2026-07-20', 75],
    ['2026-07-21', 66.7],
    ['2026-07-22', null],
  ]);
  expect(percents(week.classes)).toEqual([
    ['5th-A', 83.3],
    ['6th-A', 50],
  ]);

  const year = await head.must('GET', '/analytics/attendance?period=yearly');
  expect(year.points.map(({ summary }) => summary.percent)).toEqual([null, null, 66.7, 64.3]);
  expect(year.hasEarlier).toBe(false);
  const next = await head.must('GET', '/analytics/attendance?period=yearly&date=2027-04-01');
  expect(next).toMatchObject({ points: [], summary: { percent: null } });
});

test.each(['daily', 'weekly', 'monthly', 'yearly'])(
  'the pupils behind a %s figure add up to it',
  async (period) => {
    for (const [who, filter] of [
      [head, ''],
      [head, `&classId=${sixth}`],
      [teacher, ''],
    ]) {
      const query = `?period=${period}&date=2026-07-21${filter}`;
      const { summary } = await who.must('GET', `/analytics/attendance${query}`);
      const { items } = await who.must('GET', PUPILS + query);
      const total = (key) => items.reduce((sum, pupil) => sum + pupil.summary[key], 0);
      expect([total('attended'), total('days')]).toEqual([summary.attended, summary.days]);
      expect(summary.days).toBeGreaterThan(0);
    }
  },
);

test('pupils come lowest first, or by how often they had a status', async () => {
  expect(percents((await head.must('GET', `${PUPILS}?period=yearly`)).items)).toEqual([
    ['Kabir Shah', 50],
    ['Asha Rao', 62.5],
    ['Meena Iyer', 100],
  ]);
  const { items } = await head.must('GET', `${PUPILS}?period=yearly&status=absent`);
  expect(items.map(({ counts }) => counts.absent)).toEqual([2, 1]);
});

test("a teacher sees only the days spent in the teacher's own class", async () => {
  const { classes } = await teacher.must('GET', '/analytics/attendance');
  expect(percents(classes)).toEqual([['5th-A', 83.3]]);
  expect((await teacher.must('GET', PUPILS)).items).toMatchObject([
    { name: 'Asha Rao', canOpen: true },
    { name: 'Kabir Shah', canOpen: false, summary: { days: 1, percent: 100 } },
  ]);
  for (const path of ['attendance', 'attendance/pupils', 'response-times', 'response-times/issues'])
    expect((await teacher.get(`/analytics/${path}?classId=${sixth}`)).status).toBe(404);
});

test("a parent's month and year agree with the child's attendance", async () => {
  const path = `/students/${asha.id}`;
  const month = await parent.must('GET', `${path}/analytics?period=monthly`);
  expect(month.summary).toEqual({ attended: 2.5, days: 3, percent: 83.3 });
  const year = await parent.must('GET', `${path}/analytics?period=yearly`);
  expect(year.summary).toEqual((await parent.must('GET', `${path}/attendance`)).summary);
  const refused = await parent.get(`${path}/analytics?period=hourly`);
  expect(refused.body.detail).toMatch('must be daily, weekly, monthly or yearly');
});

test('an issue is timed from being raised to its all-clear', async () => {
  app.clock.set(MORNING);
  const school = await createSchool(app);
  const pupils = [await school.addPupil(), await school.addPupil({ name: 'Ravi' })];
  for (const pupil of pupils) await school.head.mark(pupil, 'absent');
  await app.settled();
  app.clock.advance(600);
  await school.head.correct(pupils[0], 'late');
  await app.settled();

  const { kinds } = await school.head.must('GET', '/analytics/response-times');
  expect(kinds).toMatchObject([{ kind: 'unexplained', raised: 2, waits: { '15m': 1, open: 1 } }]);
  expect(Math.floor(kinds[0].medianSeconds / 60)).toBe(10);
  const open = await school.head.must('GET', '/analytics/response-times/issues?wait=open');
  expect(open.items).toMatchObject([{ name: 'Ravi', className: '5th-A', seconds: null }]);
  expect(await head.must('GET', '/analytics/response-times')).toEqual({ kinds: [] });
});
