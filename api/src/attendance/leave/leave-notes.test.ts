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

const july = (day) => `2026-07-${day}`;
const write = (from, to) =>
  parent.post(`/students/${pupil.id}/leave-notes`, {
    from: july(from),
    to: july(to),
    reason: 'A wedding',
  });
const marks = async () =>
  (await parent.must('GET', `/students/${pupil.id}/attendance?to=2026-12-31`)).items.map(
    ({ date, parentStatus, schoolStatus }) => `${date.slice(8)} ${parentStatus} ${schoolStatus}`,
  );

test('a note stands as "absent" on each day, is on the register, and explains the absence', async () => {
  const {
    body: { id },
  } = await write(22, 23);
  const { items } = await head.must('GET', `/classes/${school.classId}/registers/${july(23)}`);
  expect(items).toMatchObject([
    { parentStatus: 'absent', leaveNote: { id, reason: 'A wedding', accepted: false } },
  ]);
  await head.mark(pupil, 'absent');
  expect(await head.issuesOf(pupil)).toEqual([]);
});

test("a day's own mark, made later, beats it", async () => {
  await write(22, 24);
  app.clock.advance(86_400);
  await parent.mark(pupil, 'half-day');
  expect(await marks()).toEqual(['22 absent null', '23 half-day null', '24 absent null']);
});

test('a note never ends a missing issue, nor does accepting it', async () => {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  await app.settled();
  await head.must('POST', `/leave-notes/${(await write(22, 23)).body.id}/accept`);
  expect(await head.issuesOf(pupil)).toMatchObject([
    { kind: 'missing', accountedFor: false, schoolStatus: 'absent' },
  ]);
});

test('accepting marks leave on its working days, and corrects an absence', async () => {
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  await teacher.mark(pupil, 'absent');
  await teacher.must('POST', `/leave-notes/${(await write(22, 27)).body.id}/accept`);
  expect(await marks()).toEqual(
    [22, 23, 24, 25, 26, 27].map((day) => `${day} absent ${day === 26 ? null : 'leave'}`),
  );
});

test('cancelling frees today and later, accepted days included, and keeps the past', async () => {
  const {
    body: { id },
  } = await write(22, 25);
  await head.must('POST', `/leave-notes/${id}/accept`);
  app.clock.advance(86_400);
  await parent.must('DELETE', `/leave-notes/${id}`);
  expect(await marks()).toEqual(['22 absent leave']);
  await app.mailTo(head.email, /Asha Rao is expected on Thu 23 Jul after all/);
  expect((await parent.must('GET', `/students/${pupil.id}/leave-notes`)).items).toMatchObject([
    { cancelled: true, canCancel: false },
  ]);
  expect((await head.post(`/leave-notes/${id}/accept`)).status).toBe(409);
  expect((await write(24, 25)).status).toBe(201);
});

test('declining an accepted note leaves the leave of a register that is taken', async () => {
  const { id } = (await write(22, 23)).body;
  await head.mark(pupil, 'absent');
  await head.must('POST', `/leave-notes/${id}/accept`);
  await head.must('POST', `/leave-notes/${id}/decline`, {});
  expect(await marks()).toEqual(['22 absent leave', '23 absent null']);
});

test('cancelling leaves an absence unexplained, and says so in the timeline', async () => {
  const {
    body: { id },
  } = await write(22, 22);
  await head.mark(pupil, 'absent');
  await app.settled();
  await parent.must('DELETE', `/leave-notes/${id}`);
  const [issue] = await head.issuesOf(pupil);
  expect(issue).toMatchObject({ kind: 'unexplained', active: true });
  expect(
    (await head.must('GET', `/issues/${issue.id}`)).timeline.map(({ text }) => text),
  ).toContain('The parent cancelled the leave note for Asha Rao.');
});

test('a note for the past, backwards, overlapping or too long is refused', async () => {
  await write(25, 27);
  const long = await parent.post(`/students/${pupil.id}/leave-notes`, {
    from: '2026-08-01',
    to: '2026-12-01',
    reason: 'Away',
  });
  expect(
    [await write(21, 22), await write(24, 23), await write(27, 28), long].map(
      ({ status }) => status,
    ),
  ).toEqual([403, 400, 409, 400]);
  expect(await marks()).toHaveLength(3);
});

const todaysRow = async () =>
  (await head.must('GET', `/classes/${school.classId}/registers/${july(22)}`)).items[0];

test.each(['present', 'absent'])(
  'a note replaces its writer\'s own "%s", shows, and can become leave',
  async (status) => {
    await parent.mark(pupil, status);
    const { id } = (await write(22, 22)).body;
    expect(await todaysRow()).toMatchObject({ parentStatus: 'absent', leaveNote: { id } });
    await head.mark(pupil, 'absent');
    expect(await head.issuesOf(pupil)).toEqual([]);
    await head.must('POST', `/leave-notes/${id}/accept`);
    expect(await marks()).toEqual(['22 absent leave']);
  },
);

test.each(['alone', 'as well'])(
  'a note leaves "present" standing if another guardian said it %s',
  async (how) => {
    const { parent: father } = await school.addFamily();
    const { contactId } = await school.addContact(pupil.id, { position: 2 });
    await app.db.query(
      'update guardian_link set student_id = $1, contact_id = $2 where account_id = $3',
      [pupil.id, contactId, father.id],
    );
    if (how === 'as well') await parent.mark(pupil, 'present');
    await father.mark(pupil, 'present');
    const { id } = (await write(22, 22)).body;
    await head.must('POST', `/leave-notes/${id}/accept`);
    const { items } = await head.must('GET', `/classes/${school.classId}/registers/${july(22)}`);
    expect(items.find(({ studentId }) => studentId === pupil.id)).toMatchObject({
      parentStatus: 'present',
      schoolStatus: null,
      leaveNote: { id },
    });
  },
);

test('a note that overtakes the comparison still finds the child missing, and names the issue', async () => {
  await parent.mark(pupil, 'present');
  await app.settled();
  await app.worker.stop();
  await head.mark(pupil, 'absent');
  const { missingIssueId } = (await write(22, 22)).body;
  await app.worker.start();
  expect(await head.issuesOf(pupil)).toMatchObject([
    { id: missingIssueId, kind: 'missing', accountedFor: false },
  ]);
  const { timeline } = await head.must('GET', `/issues/${missingIssueId}`);
  expect(timeline.map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/^The parent wrote: “Leave note: /),
  );
});

test('each side hears what the other did with a note, once, and staff have a list', async () => {
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  const stranger = await school.addStaff('teacher', { classId: await school.addClass('6th', 'A') });
  const list = async (show, who = teacher) =>
    (await who.must('GET', `/leave-notes?show=${show}`)).items;
  const { id } = (await write(23, 24)).body;
  await app.mailTo(teacher.email, /Asha Rao will be away from Thu 23 Jul to Fri 24 Jul/);
  expect(await list('waiting')).toMatchObject([{ id, name: 'Asha Rao', className: '5th-A' }]);
  expect(await list('waiting', stranger)).toEqual([]);

  for (let times = 0; times < 2; times++) await teacher.must('POST', `/leave-notes/${id}/accept`);
  await app.mailTo(parent.email, /Leave accepted for Asha Rao/);
  for (let times = 0; times < 2; times++)
    await head.must('POST', `/leave-notes/${id}/decline`, { reason: 'Exams' });
  expect((await app.mailTo(parent.email, /Leave declined for Asha Rao/)).text).toContain('Exams');
  expect((await parent.must('GET', '/notifications')).items).toHaveLength(2);
  expect(await marks()).toEqual(['23 absent null', '24 absent null']);
  expect(await list('answered')).toMatchObject([{ accepted: false, declined: true }]);

  await parent.must('DELETE', `/leave-notes/${id}`);
  await app.mailTo(teacher.email, /Leave note cancelled: Asha Rao/);
  expect([await list('waiting'), await list('earlier')]).toMatchObject([[], [{ id }]]);
  expect((await head.post(`/leave-notes/${id}/decline`)).status).toBe(409);
});
