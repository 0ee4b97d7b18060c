import { reconcile } from '#core/safety/issues/compare-marks';
import { lockClasses } from '#core/school/roster/lock-classes';
import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, pupil, parent;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
});

const [TODAY, YESTERDAY, TOMORROW] = ['2026-07-22', '2026-07-21', '2026-07-23'];

test('an unexplained absence resolves itself when the parent explains it', async () => {
  await head.mark(pupil, 'absent');
  const [{ id }] = await head.issuesOf(pupil);
  await parent.mark(pupil, 'absent');
  expect(await head.issuesOf(pupil)).toMatchObject([
    { id, kind: 'unexplained', parentResolved: true, schoolResolved: true, active: false },
  ]);
});

test('a mark saved while a comparison is under way comes before the issue it raises', async () => {
  await parent.mark(pupil, 'present');
  await app.settled();
  await app.db.transaction(async (tx) => {
    await lockClasses(tx, [school.classId]);
    app.clock.advance(5);
    await head.mark(pupil, 'absent');
    await reconcile(tx, [{ classId: school.classId, date: TODAY, changedAt: tx.now }]);
  });
  const [{ id }] = await head.issuesOf(pupil);
  const { timeline } = await head.must('GET', `/issues/${id}`);
  expect(timeline.slice(0, 3).map(({ text }) => text)).toEqual([
    'The parent marked Asha Rao present.',
    'The head marked Asha Rao absent.',
    'Raised as a missing child.',
  ]);
});

test("a resolved issue reopens when that pupil's marks change, and not for a classmate's", async () => {
  await parent.mark(pupil, 'absent');
  await head.mark(pupil, 'present');
  const [{ id }] = await head.issuesOf(pupil);
  for (const side of [parent, head]) await side.must('PATCH', `/issues/${id}`, { resolved: true });

  await head.mark(await school.addPupil(), 'absent');
  expect(await head.issuesOf(pupil)).toMatchObject([{ id, active: false }]);
  await head.correct(pupil, 'half-day');
  expect(await head.issuesOf(pupil)).toMatchObject([
    { id, kind: 'mismatch', parentResolved: false, schoolResolved: false },
  ]);
});

test('a back-dated absence is a mismatch at most, and is never called missing', async () => {
  await parent.mark(pupil, 'present');
  const unmarked = await school.addPupil();
  app.clock.advance(86_400);
  await head.mark(pupil, 'absent', TODAY);
  await head.mark(unmarked, 'absent', TODAY);
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'mismatch' }]);
  expect(await head.issuesOf(unmarked)).toEqual([]);
  expect((await app.mails(parent.email)).map((mail) => mail.subject)).toEqual([
    'The two attendance marks for Asha Rao (5th-A) differ on Wed 22 Jul',
  ]);
});

test("a back-dated correction does not turn yesterday's mismatch into a missing child", async () => {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'half-day');
  await app.settled();
  app.clock.advance(86_400);
  await head.correct(pupil, 'absent', TODAY);
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'mismatch', schoolStatus: 'absent' }]);
});

test('marks made in time are not back-dated by a worker that comes back after midnight', async () => {
  await app.worker.stop();
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  app.clock.advance(86_400);
  await app.worker.start();
  expect(await head.issuesOf(pupil)).toMatchObject([{ date: TODAY, kind: 'missing' }]);
});

test("a mark for a later day is compared at that day's bell, and counted from then", async () => {
  await head.mark(pupil, 'absent', TOMORROW);
  expect(await head.issuesOf(pupil)).toEqual([]);
  expect((await head.must('GET', `/students/${pupil.id}`)).year.days).toBe(0);

  app.clock.set(`${TOMORROW}T07:58:00+05:30`);
  await head.mark(await school.addPupil(), 'present');
  expect(await head.issuesOf(pupil)).toEqual([]);

  app.clock.set(`${TOMORROW}T08:00:00+05:30`);
  expect(await head.issuesOf(pupil)).toMatchObject([{ date: TOMORROW, kind: 'unexplained' }]);
  expect((await head.must('GET', `/students/${pupil.id}`)).year).toEqual({
    attended: 0,
    days: 1,
    percent: 0,
  });
});

test("today's marks are compared at once, before the bell too", async () => {
  app.clock.set(`${TOMORROW}T06:30:00+05:30`);
  await head.mark(pupil, 'leave');
  await parent.mark(pupil, 'present');
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'missing' }]);
});

test('a closed day raises no issue and leaves the percentage, for the closed classes only', async () => {
  const other = await school.addPupil({ classId: await school.addClass('6th', 'A') });
  await head.mark(pupil, 'present', '2026-07-20');
  await head.mark(pupil, 'absent', YESTERDAY);
  await app.settled();
  await head.must('POST', '/calendar/closures', {
    from: YESTERDAY,
    to: TODAY,
    name: 'Rain',
    classIds: [school.classId],
  });
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  await head.mark(other, 'absent');

  expect(await head.issuesOf(pupil)).toEqual([]);
  expect(await head.issuesOf(other)).toHaveLength(1);
  const counted = { attended: 1, days: 1, percent: 100 };
  expect((await head.must('GET', `/students/${pupil.id}/attendance`)).summary).toEqual(counted);
  expect((await head.must('GET', `/students/${pupil.id}`)).year).toEqual(counted);
});

test('statistics are recomputed from the marks, whatever they held before', async () => {
  const second = await school.addPupil();
  await school.addPupil();
  await head.mark(pupil, 'absent');
  await app.settled();
  await app.db.query(`update class_day_stat set counts = '{"absent": 99}'`);
  await head.mark(second, 'late');
  await app.settled();
  expect((await head.must('GET', '/classes')).items).toMatchObject([
    { studentCount: 3, marked: 2, absent: 1 },
  ]);
});
