import { enqueue } from '#platform/outbox/enqueue';
import { MORNING } from '#testing/app';
import { marksShownTo, NONE_SHOWN } from '#testing/safety/family-figures';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp({ env: { PRIVATE_INBOX: 'false' } });
let school, head, pupil, parent, riders;

beforeEach(async () => {
  // A job that the last test left running could deadlock with the deletion.
  await app.settled();
  app.clock.set(MORNING);
  await app.db.query('delete from issue');
  school = await createSchool(app, { week: { days: [0], offs: [] } });
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
  await parent.mark(pupil, 'present');
  riders = [];
  while (riders.length < 11) riders.push(await school.addPupil({ name: `Rider ${riders.length}` }));
});

const saveAbsent = (pupils) =>
  head.must('PUT', `/classes/${school.classId}/registers/${app.today()}`, {
    marks: pupils.map(({ id }) => ({ studentId: id, status: 'absent' })),
  });
const subjects = async ({ email }) => (await app.mails(email)).map(({ subject }) => subject);

test('during a hold a family reads only that the school is checking, and then everything', async () => {
  const socket = await listen(app, parent.token);
  await saveAbsent([pupil, ...riders]);
  const [issue] = await parent.issuesOf(pupil);
  await eventually(() =>
    expect(socket.issues()).toMatchObject([{ held: true, schoolStatus: null }]),
  );
  const day = () => parent.must('GET', `/students/${pupil.id}/attendance/${app.today()}`);
  const { timeline } = await parent.must('GET', `/issues/${issue.id}`);

  for (const { description } of [issue, ...socket.issues()])
    expect(description).toMatch(/^Much of Asha Rao's class was marked absent at once/);
  expect(timeline).toMatchObject([{ text: 'The school began checking its register.' }]);
  expect(await day()).toMatchObject({
    held: true,
    schoolStatus: null,
    missing: false,
    mismatch: false,
    history: [{ side: 'parent' }],
  });
  expect(await parent.must('GET', `/students/${pupil.id}/attendance`)).toMatchObject({
    items: [{ schoolStatus: null }],
    summary: { percent: null },
  });
  expect((await parent.must('GET', `/students/${pupil.id}`)).year.percent).toBeNull();
  expect(await parent.must('GET', `/students/${pupil.id}/whereabouts`)).toMatchObject({
    state: 'checking',
    checking: issue.description,
    since: null,
  });
  expect(await marksShownTo(parent, pupil)).toEqual(NONE_SHOWN);
  const { summary } = await head.must('GET', `/students/${pupil.id}/analytics?period=monthly`);
  expect(summary.days).toBe(1);
  expect((await parent.must('GET', '/notifications')).items).toEqual([]);
  expect(await head.issuesOf(pupil)).toMatchObject([
    { held: true, description: expect.stringContaining('is not accounted for') },
  ]);

  app.clock.advance(300);
  await eventually(() => expect(socket.issues().at(-1)).toMatchObject({ held: false }));
  expect(await day()).toMatchObject({ held: false, missing: true });
  expect(Object.values(await marksShownTo(parent, pupil))).toEqual([1, 1, 1, 1, 1, 1]);
  socket.socket.close();
});

test('a daily update that goes during a hold leaves attendance out', async () => {
  const paper = { name: 'Unit Test', term: 'Term 1', subject: 'Maths', date: '2026-07-20' };
  const { id } = await head.must('POST', '/exams', { ...paper, classId: school.classId });
  await head.must('PUT', `/exams/${id}/marks`, { marks: [{ studentId: pupil.id, score: 80 }] });
  await head.must('POST', `/exams/${id}/publish`);
  app.clock.set('2026-07-22T16:58:00+05:30');
  await saveAbsent([pupil, ...riders]);
  await app.settled();
  app.clock.advance(120);
  const job = { schoolId: school.id, studentIds: [pupil.id] };
  await app.db.transaction(async (tx) => enqueue(tx, school.id, 'daily-progress', job));
  expect((await app.mailTo(parent.email, /^Progress/)).text).not.toMatch(/absent/i);
});

test('a child who was missing before the late bus is no part of its hold', async () => {
  await saveAbsent([pupil]);
  await app.settled();
  app.clock.advance(60);
  await saveAbsent(riders);
  expect(await head.issuesOf(riders[0])).toMatchObject([{ held: true }]);
  expect(await head.issuesOf(pupil)).toMatchObject([{ held: false }]);
});

test('"Send now" sends the unexplained absences too, and not again at their own time', async () => {
  await saveAbsent([pupil, ...riders]);
  await app.settled();
  const [{ id }] = (await head.must('GET', '/monitoring')).holds;
  await head.must('POST', `/holds/${id}/confirm`);
  for (const seconds of [0, 360]) {
    app.clock.advance(seconds);
    await app.settled();
    expect(await subjects(riders[0])).toEqual([expect.stringContaining('absent without word')]);
  }
});

test('after a frozen worker the issue, its ladder and the figure count from the mark', async () => {
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  await school.addStaff('office');
  await app.settled();
  await app.worker.stop();
  const markedAt = app.db.now.getTime();
  await saveAbsent([pupil]);
  app.clock.advance(601);
  expect((await teacher.must('GET', '/alert-delay')).delayedSince).not.toBeNull();

  await app.worker.start();
  const [{ since }] = await head.issuesOf(pupil);
  expect(Date.parse(since) - markedAt).toBeLessThan(60_000);
  expect(await subjects(head)).toEqual([expect.stringMatching(/^Missing: Asha Rao/)]);
  expect((await head.must('GET', '/monitoring')).alerts).toEqual({ due: 1, onTime: 0 });
  expect(await teacher.must('GET', '/alert-delay')).toEqual({ delayedSince: null });
});

test('after a frozen worker staff still have two minutes to catch a slip', async () => {
  await app.settled();
  await app.worker.stop();
  await saveAbsent([pupil, ...riders]);
  app.clock.advance(601);
  await app.worker.start();
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'missing', held: true }]);
  expect(await subjects(head)).toContainEqual(expect.stringContaining('marked absent at once'));
  expect([await subjects(parent), await subjects(riders[0])]).toEqual([[], []]);

  app.clock.advance(120);
  await app.settled();
  expect(await subjects(parent)).toEqual([expect.stringMatching(/^Missing: Asha Rao/)]);
  expect((await head.must('GET', '/monitoring')).alerts).toEqual({ due: 12, onTime: 0 });
});

test('a mass absence that every family had explained holds no later alarm', async () => {
  const { pupil: late, parent: mother } = await school.addFamily({ name: 'Bela Sen' });
  await mother.mark(late, 'absent');
  await app.db.query(
    `insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
     select school_id, student_id, id, $2, 'parent', 'absent', true, $3 from enrolment where student_id = any($1)`,
    [riders.map(({ id }) => id), app.today(), app.db.now],
  );
  await saveAbsent([late, ...riders]);
  await app.settled();
  app.clock.advance(600);
  await mother.correct(late, 'present');
  expect(await head.issuesOf(late)).toMatchObject([{ kind: 'missing', held: false }]);
});

test('a leave note during a hold ends no search, and tells the family of none', async () => {
  await saveAbsent([pupil, ...riders]);
  const note = { from: app.today(), to: app.today(), reason: 'A fever' };
  const sent = await parent.must('POST', `/students/${pupil.id}/leave-notes`, note);
  await head.must('POST', `/leave-notes/${sent.id}/accept`);
  expect(await parent.issuesOf(pupil)).toMatchObject([
    { id: sent.missingIssueId, held: true, accountedFor: false },
  ]);
  expect((await subjects(parent)).filter((each) => !each.startsWith('Leave'))).toEqual([]);
  app.clock.advance(300);
  await app.mailTo(parent.email, /^Missing: Asha Rao/);
});

test('a step that is moved behind the clock goes at once, and no other goes again', async () => {
  const office = await school.addStaff('office');
  await school.addStaff('teacher', { classId: school.classId });
  await saveAbsent([pupil]);
  await app.settled();
  app.clock.advance(420);
  await app.settled();
  const [first, second, , last] = (await head.must('GET', '/school')).ladder.missing;
  const missing = [first, { afterSeconds: 60, to: ['head'] }, second, last];
  await head.must('PATCH', '/school/settings', { ladder: { missing } });
  await app.settled();
  const counts = await Promise.all([head, office, parent].map(subjects));
  expect(counts.map(({ length }) => length)).toEqual([1, 1, 2]);
});

test('an absence that the office typed ahead waits for the bell, whatever the parent marks', async () => {
  await head.mark(pupil, 'absent', '2026-07-23');
  app.clock.set('2026-07-23T06:30:00+05:30');
  await parent.mark(pupil, 'present');
  expect(await head.issuesOf(pupil)).toEqual([]);
  app.clock.set('2026-07-23T08:01:00+05:30');
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'missing' }]);
});

test('an issue carries its last call', async () => {
  await saveAbsent([pupil]);
  const [{ id, lastCall }] = await head.issuesOf(pupil);
  expect(lastCall).toBeNull();
  for (const outcome of ['busy', 'no-answer'])
    await head.must('POST', `/issues/${id}/calls`, { whom: 'Her father', outcome });
  expect(await head.issuesOf(pupil)).toMatchObject([
    { lastCall: { by: 'The head', whom: 'Her father', outcome: 'no-answer' } },
  ]);
});
