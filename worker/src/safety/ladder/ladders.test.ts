import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { startWorker } from '../../start-worker.js';

const app = useApp({ env: { PRIVATE_INBOX: 'false' } });
let second, school, head, people, pupil, parent;

beforeAll(async () => {
  second = await startWorker(app.platform);
});
afterEach(async () => {
  // An earlier test's ladders would otherwise go on climbing in the later ones.
  await app.db.query('delete from issue');
});
afterAll(() => second.stop());

beforeEach(async () => {
  app.clock.set(MORNING);
  // Only Sundays work, so that nobody is chased for a register here.
  school = await createSchool(app, { week: { days: [0], offs: [] } });
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
  people = {
    parent,
    teacher: await school.addStaff('teacher', { classId: school.classId }),
    office: await school.addStaff('office'),
    head,
    emergency: await school.addContact(pupil.id, { kind: 'emergency', position: 2 }),
  };
});

const subjectsOf = async ({ email }) =>
  (await app.mails(email)).map(({ subject }) => subject).reverse();
const issue = async () => (await head.issuesOf(pupil))[0];

/** Moves to each minute of the ladder in turn, and tells who got a mail there. */
async function walk(minutes) {
  const start = Date.parse((await issue()).since);
  const counts = {};
  const steps = {};
  for (const minute of minutes) {
    app.clock.set(new Date(start + minute * 60_000).toISOString());
    await app.settled();
    const told = [];
    for (const [name, person] of Object.entries(people)) {
      const count = (await app.mails(person.email)).length;
      told.push(...Array(count - (counts[name] ?? 0)).fill(name));
      counts[name] = count;
    }
    if ((await issue()).onCallList && !counts.calls) counts.calls = told.push('call list');
    if (told.length > 0) steps[minute] = told.join(', ');
  }
  return steps;
}

async function goMissing() {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
}

test('the missing ladder sends exactly its steps, then every half hour until midnight', async () => {
  await goMissing();
  expect(await walk([0, 4, 5, 9, 10, 29, 30, 59, 60, 90, 930, 960, 3000])).toEqual({
    0: 'parent, teacher, office',
    5: 'parent, call list',
    10: 'head',
    30: 'emergency',
    60: 'office, head',
    90: 'office, head',
    930: 'office, head',
  });
  expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
});

test('the unexplained ladder sends exactly its steps', async () => {
  await head.mark(pupil, 'absent');
  expect(await walk([0, 4, 5, 19, 20, 29, 30, 59, 60, 600])).toEqual({
    5: 'parent',
    20: 'parent',
    30: 'call list',
    60: 'head',
  });
});

test('the mismatch ladder sends exactly its step', async () => {
  await parent.mark(pupil, 'absent');
  await head.mark(pupil, 'present');
  expect(await walk([0, 600])).toEqual({ 0: 'parent, teacher' });
});

test("a reply at a deadline stops the next step, and one side's flag does not", async () => {
  await goMissing();
  const { id } = await issue();
  await head.must('PATCH', `/issues/${id}`, { resolved: true });
  expect(await walk([0, 5, 10])).toMatchObject({ 10: 'head' });

  await Promise.all([app.worker.stop(), second.stop()]);
  app.clock.advance(20 * 60);
  await parent.must('POST', `/issues/${id}/replies`, { answer: 'at-home' });
  [, second] = await Promise.all([app.worker.start(), startWorker(app.platform)]);
  app.clock.advance(3600);
  await app.settled();
  expect(await subjectsOf(people.emergency)).toEqual([]);
  expect((await subjectsOf(head)).map((subject) => subject.split(':')[0])).toEqual([
    'Missing',
    'All clear',
  ]);
});

test('steps missed in a long outage go as one message each', async () => {
  await goMissing();
  expect(await walk([0, 200, 209, 210])).toEqual({
    0: 'parent, teacher, office',
    200: 'parent, office, head, emergency, call list',
    210: 'office, head',
  });
});

test('steps that pile up behind a dead mail server go as one message, and the family is on the call list meanwhile', async () => {
  await head.must('PATCH', '/school/settings', {
    ladder: {
      missing: [0, 1, 2].map((minute) => ({
        afterSeconds: minute * 60,
        to: ['guardians', 'head'],
      })),
    },
  });
  await app.inbox.stop();
  await goMissing();
  const deliveries = () => app.db.query('select from delivery where address = $1', [parent.email]);
  await eventually(async () =>
    expect((await head.must('GET', '/issues')).items).toMatchObject([
      { onCallList: true, callReason: expect.stringContaining('no message reaches') },
    ]),
  );
  for (const count of [2, 3]) {
    app.clock.advance(60);
    await eventually(async () => expect(await deliveries()).toHaveLength(count));
  }
  await app.inbox.start();
  app.clock.advance(60);
  await app.settled();
  expect(await subjectsOf(parent)).toHaveLength(1);
});

test('a changed ladder applies to an issue that is already climbing', async () => {
  await head.mark(pupil, 'absent');
  await app.settled();
  await head.must('PATCH', '/school/settings', {
    ladder: { unexplained: [{ afterSeconds: 60, to: ['emergency'] }] },
  });
  expect(await walk([0, 1, 5])).toEqual({ 1: 'emergency' });
});

test('a closure silences an unexplained absence, but not a missing child', async () => {
  const absent = await school.addPupil({ name: 'Bela' });
  await head.mark(absent, 'absent');
  await goMissing();
  await app.settled();
  await head.must('POST', '/calendar/closures', {
    from: app.today(),
    to: app.today(),
    name: 'Rain',
    notify: false,
  });
  expect(await walk([0, 5, 61])).toMatchObject({
    5: 'parent, call list',
    61: 'office, head, emergency',
  });
  expect(await subjectsOf(absent)).toEqual([]);
});

test('the all-clear reaches a guardian who did not resolve, and a teacher whose pupil has moved', async () => {
  const father = await school.addContact(pupil.id, { position: 3 });
  await parent.mark(pupil, 'absent');
  await head.mark(pupil, 'present');
  const { id } = await issue();
  await head.must('POST', `/students/${pupil.id}/transfer`, {
    classId: await school.addClass('5th', 'B'),
    from: app.today(),
  });
  for (const side of [parent, head]) await side.must('PATCH', `/issues/${id}`, { resolved: true });
  for (const { email } of [father, people.teacher]) await app.mailTo(email, /All clear/);
});

test('staff get unexplained absences as one digest', async () => {
  await head.mark(pupil, 'absent');
  await app.settled();
  app.clock.advance(240);
  const classId = await school.addClass('6th', 'A');
  const others = [
    await school.addPupil({ name: 'Bela', classId }),
    await school.addPupil({ name: 'Chand', classId }),
  ];
  for (const other of others) await head.mark(other, 'absent');
  await head.correct(others[1], 'late');
  await walk([60, 65]);
  expect(await subjectsOf(head)).toEqual([
    'Absent without word from home on Wed 22 Jul: Asha Rao (5th-A), Bela (6th-A)',
  ]);
});

test('with SMS off, a pupil with only a phone is unreachable and on the call list at once', async () => {
  pupil = await school.addPupil({ name: 'Bela', email: null });
  await head.mark(pupil, 'absent');
  expect(await issue()).toMatchObject({ onCallList: true });
  expect(await head.must('GET', '/monitoring')).toMatchObject({
    smsIsOn: false,
    unreachable: [{ name: 'Bela' }],
  });
  expect((await head.must('POST', '/account/test-alert')).sms).toBe('off');
});

describe('a mass absence', () => {
  async function takeRegister(enrolled, absent, away = 'absent') {
    const pupils = [pupil];
    while (pupils.length < enrolled)
      pupils.push(await school.addPupil({ name: `Pupil ${pupils.length}` }));
    await parent.mark(pupil, 'present');
    const marks = pupils.map(({ id }, i) => ({
      studentId: id,
      status: i < absent ? away : 'present',
    }));
    await head.must('PUT', `/classes/${school.classId}/registers/${app.today()}`, { marks });
    await app.settled();
    return (await head.must('GET', '/monitoring')).holds;
  }

  test.each([
    [20, 10],
    [12, 9],
  ])('is not a register of %i with %i absent', async (enrolled, absent) => {
    expect(await takeRegister(enrolled, absent)).toEqual([]);
    expect(await subjectsOf(parent)).toHaveLength(1);
  });

  test("holds the families' messages for five minutes, and never the staff's", async () => {
    expect(await takeRegister(19, 10)).toMatchObject([{ className: '5th-A', absent: 10 }]);
    await app.mailTo(people.office.email, /10 pupils of 5th-A were marked absent at once/);
    expect(await walk([0, 4, 5])).toEqual({
      0: 'teacher, teacher, office, office',
      5: 'parent, call list',
    });
  });

  test('is held when marked as half-days too', async () => {
    expect(await takeRegister(11, 11, 'half-day')).toMatchObject([{ absent: 10 }]);
  });

  test('is held when saved in two parts, the first part included', async () => {
    const pupils = [pupil];
    while (pupils.length < 12) pupils.push(await school.addPupil());
    for (const half of [pupils.slice(0, 6), pupils.slice(6)]) {
      for (const each of half) await head.mark(each, 'absent');
      await app.settled();
      app.clock.advance(120);
    }
    app.clock.advance(120);
    await app.settled();
    expect(await subjectsOf(parent)).toEqual([]);
    app.clock.advance(120);
    await app.mailTo(parent.email, /absent without word/);
  });

  test('goes out at once when the office confirms it', async () => {
    const [{ id }] = await takeRegister(10, 10);
    expect((await people.teacher.post(`/holds/${id}/confirm`)).status).toBe(403);
    await people.office.must('POST', `/holds/${id}/confirm`);
    await app.mailTo(parent.email, /Missing/);
    expect((await head.must('GET', '/monitoring')).holds).toEqual([]);
  });

  test('that was a late bus frightens nobody', async () => {
    await takeRegister(10, 10);
    const issueIds = (await head.must('GET', '/issues')).items.map(({ id }) => id);
    await people.teacher.must('POST', '/issue-arrivals', { issueIds, reason: 'Late bus' });
    await app.settled();
    expect((await head.must('GET', '/monitoring')).holds).toEqual([]);
    app.clock.advance(3600);
    await app.settled();
    expect(
      (await head.must('GET', '/issues')).items.map(({ accountedFor, schoolStatus }) => [
        accountedFor,
        schoolStatus,
      ]),
    ).toEqual(Array(10).fill([true, 'late']));
    expect(
      await app.db.query(`select from delivery where school_id = $1 and side = 'parent'`, [
        school.id,
      ]),
    ).toEqual([]);
  });
});
