import { MESSAGES } from '#contracts/specified-texts';
import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const [TODAY, YESTERDAY] = ['2026-07-22', '2026-07-21'];
let school, head, asha, bela, parent;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil: asha, parent } = await school.addFamily({ rollNo: '10' }));
  bela = await school.addPupil({ name: 'Bela Sen', rollNo: '2' });
});

const registerOn = (date) => `/classes/${school.classId}/registers/${date}`;
const save = (pairs, date = TODAY) =>
  head.put(registerOn(date), {
    marks: pairs.map(([{ id }, status]) => ({ studentId: id, status })),
  });
const statuses = async (date = TODAY) =>
  (await head.must('GET', registerOn(date))).items.map((row) => row.schoolStatus);
const dayOf = (who, pupil, date = TODAY) =>
  who.must('GET', `/students/${pupil.id}/attendance/${date}`);

describe('a register', () => {
  test("lists pupils by roll number, with the parent's mark and the mismatch beside each", async () => {
    await parent.mark(asha, 'HD');
    await save([[asha, 'P']]);
    expect((await head.must('GET', registerOn(TODAY))).items).toMatchObject([
      { name: 'Bela Sen', schoolStatus: null, parentStatus: null, mismatch: false, locked: false },
      {
        name: 'Asha Rao',
        schoolStatus: 'present',
        parentStatus: 'half-day',
        mismatch: true,
        locked: true,
      },
    ]);
  });

  test('saved twice, and from two tabs at once, has one mark a pupil and no history', async () => {
    const marks = [
      [asha, 'present'],
      [bela, 'A'],
    ];
    const replies = [
      ...(await Promise.all([save(marks), save(marks.toReversed())])),
      await save(marks),
    ];
    expect(replies.map(({ body }) => body.saved).sort()).toEqual([0, 0, 2]);
    expect((await dayOf(head, bela)).history).toMatchObject([
      { from: null, to: 'absent', by: 'The head' },
    ]);
  });

  test('is one outbox row', async () => {
    await app.settled();
    await app.worker.stop();
    await save([
      [asha, 'absent'],
      [bela, 'absent'],
    ]);
    // The clock is set back for each test, so an earlier school's job may fall due at any moment.
    const jobs = await app.db.query(
      'select job from outbox where school_id = $1 and due_at <= $2',
      [school.id, app.db.now],
    );
    await app.worker.start();
    expect(jobs).toEqual([{ job: 'compare' }]);
  });

  test('with another value for a locked mark is refused whole, naming the pupil', async () => {
    await head.mark(asha, 'late');
    expect(
      (
        await save([
          [asha, 'present'],
          [bela, 'absent'],
        ])
      ).body,
    ).toMatchObject({
      status: 409,
      detail: MESSAGES.locked,
      pupils: [{ studentId: asha.id, name: 'Asha Rao', status: 'late' }],
    });
    expect(await statuses()).toEqual([null, 'late']);
  });

  test('saved with different values at once keeps one, and refuses the other', async () => {
    const replies = await Promise.all([
      save([
        [asha, 'present'],
        [bela, 'present'],
      ]),
      save([
        [bela, 'leave'],
        [asha, 'leave'],
      ]),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await statuses()).toEqual(
      Array(2).fill(replies[0].status === 200 ? 'present' : 'leave'),
    );
  });

  test('holds who was enrolled on its day', async () => {
    await save(
      [
        [asha, 'present'],
        [bela, 'present'],
      ],
      '2026-07-08',
    );
    await head.must('POST', `/students/${bela.id}/withdraw`, { lastDay: '2026-07-10' });
    const newcomer = await school.addPupil({ name: 'Chand', firstDay: '2026-07-13' });
    const names = async (date) =>
      (await head.must('GET', registerOn(date))).items.map((row) => row.name);
    expect(await names('2026-07-08')).toEqual(['Bela Sen', 'Asha Rao']);
    expect(await names(TODAY)).toEqual(['Asha Rao', 'Chand']);
    expect((await head.must('GET', '/students')).items.map((row) => row.name)).toEqual([
      'Asha Rao',
      'Chand',
    ]);
    expect((await save([[newcomer, 'present']], '2026-07-08')).body).toMatchObject({
      status: 422,
      errors: [{ field: 'marks.0.studentId' }],
    });
    expect((await head.must('GET', `/students/${bela.id}/attendance`)).items).toHaveLength(1);
  });

  test.each([
    [
      () =>
        save([
          [asha, 'present'],
          [bela, 'asleep'],
        ]),
      'marks.1.status',
    ],
    [
      () =>
        save([
          [asha, 'present'],
          [asha, 'absent'],
        ]),
      'marks.1.studentId',
    ],
    [() => save([[asha, 'present']], '2026-02-30'), 'date'],
    [() => save([]), 'marks'],
    [() => head.put(registerOn(TODAY), []), 'body'],
  ])('with bad input names the field and saves nothing (%#)', async (send, field) => {
    expect((await send()).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining(field),
      errors: [{ field }],
    });
    expect(await statuses()).toEqual([null, null]);
  });
});

describe('a parent', () => {
  const mark = (status, date = TODAY) =>
    parent.put(`/students/${asha.id}/attendance/${date}`, { status });
  const correct = (status) =>
    parent.post(`/students/${asha.id}/attendance/${TODAY}/corrections`, {
      status,
      reason: 'Felt better',
    });

  test("marks today only, by the school's clock", async () => {
    app.clock.set('2026-07-21T18:31:00Z');
    expect((await mark('present', YESTERDAY)).body).toMatchObject({
      status: 403,
      detail: MESSAGES.parentsTodayOnly,
    });
    await head.must('PATCH', '/school/settings', { timeZone: 'america/new_york' });
    expect([(await mark('present')).status, (await mark('present', YESTERDAY)).status]).toEqual([
      403, 200,
    ]);
  });

  test("cannot use the school's statuses", async () => {
    expect((await dayOf(parent, asha)).canMark).toEqual([
      'present',
      'absent',
      'half-day',
      'holiday',
    ]);
    expect((await mark('late')).body).toMatchObject({ status: 400, errors: [{ field: 'status' }] });
  });

  test('finds a saved mark locked, and can correct it to present alone', async () => {
    expect((await mark('absent')).body).toMatchObject({
      locked: true,
      canMark: [],
      canCorrect: ['present'],
    });
    expect((await mark('absent')).status).toBe(200);
    expect((await mark('present')).body).toMatchObject({ status: 409, detail: MESSAGES.locked });
    expect((await correct('holiday')).status).toBe(403);
    expect((await correct('present')).body.history).toMatchObject([
      { side: 'parent', from: null, to: 'absent', reason: null },
      { side: 'parent', from: 'absent', to: 'present', by: 'The parent', reason: 'Felt better' },
    ]);
  });
});

test('a correction needs a reason, and a teacher corrects today only', async () => {
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  const correct = (who, date, reason) =>
    who.post(`/students/${asha.id}/attendance/${date}/corrections`, { status: 'late', reason });
  for (const date of [YESTERDAY, TODAY]) await teacher.mark(asha, 'absent', date);
  expect((await correct(teacher, TODAY, ' ')).body).toMatchObject({
    status: 400,
    errors: [{ field: 'reason' }],
  });
  expect((await correct(teacher, TODAY, 'Bus')).status).toBe(201);
  expect((await correct(teacher, YESTERDAY, 'Bus')).status).toBe(403);
  expect((await correct(await school.addStaff('office'), YESTERDAY, 'Bus')).status).toBe(201);
});

test('an unlocked mark takes one more save, and locks again', async () => {
  await head.mark(asha, 'absent');
  await app.db.query('update mark set locked = false where student_id = $1', [asha.id]);
  expect([(await save([[asha, 'leave']])).status, (await save([[asha, 'absent']])).status]).toEqual(
    [200, 409],
  );
  expect((await dayOf(head, asha)).history.map(({ to }) => to)).toEqual(['absent', 'leave']);
});

test('nobody marks while attendance is switched off', async () => {
  await app.db.query('update school set attendance_enabled = false where id = $1', [school.id]);
  expect((await save([[asha, 'present']])).body.code).toBe('attendance-disabled');
  await expect(parent.mark(asha, 'present')).rejects.toThrow('attendance-disabled');
});

test("the percentage counts the school's marks up to today, the same for both sides", async () => {
  const read = (who, query = '') => who.must('GET', `/students/${asha.id}/attendance${query}`);
  expect((await read(parent)).summary).toEqual({ attended: 0, days: 0, percent: null });
  const marks = {
    '06-30': 'late',
    '07-18': 'half-day',
    '07-19': 'absent',
    '07-20': 'holiday',
    '07-24': 'leave',
  };
  for (const [day, status] of Object.entries(marks)) await head.mark(asha, status, `2026-${day}`);
  await parent.mark(asha, 'present');
  await app.settled();

  const july = await read(parent, '?from=2026-07-01&to=2026-07-31');
  expect(july.items.map(({ date }) => date.slice(8))).toEqual(['18', '19', '20', '22', '24']);
  expect(july.summary).toEqual({ attended: 0.5, days: 2, percent: 25 });
  const year = { attended: 1.5, days: 3, percent: 50 };
  expect([
    (await read(head)).summary,
    (await parent.must('GET', `/students/${asha.id}`)).year,
  ]).toEqual([year, year]);
});

test('a missing child is flagged on the register and the day, and an id of any shape is just unknown', async () => {
  await parent.mark(asha, 'present');
  await head.mark(asha, 'absent');
  await app.settled();
  expect((await head.must('GET', registerOn(TODAY))).items.map((row) => row.missing)).toEqual([
    false,
    true,
  ]);
  expect((await dayOf(parent, asha)).missing).toBe(true);
  expect((await save([[{ id: 'abc' }, 'present']])).body).toMatchObject({
    status: 404,
    errors: [{ field: 'marks.0.studentId' }],
  });
});

describe('a register that arrives on a later day', () => {
  const DAY = 86_400;
  const arrive = (who, pairs, date = TODAY) =>
    who.put(registerOn(date), {
      marks: pairs.map(([{ id }, status]) => ({ studentId: id, status })),
      takenOnTheDay: true,
    });
  const subjectsTo = async ({ email }) => (await app.mails(email)).map(({ subject }) => subject);

  test('sends one dated notice, unless the family has an alert or the day was filled in', async () => {
    const onTime = await school.addPupil({ name: 'Chand Roy' });
    const present = await school.addPupil({ name: 'Dev Jain' });
    await parent.mark(asha, 'present');
    await arrive(head, [[onTime, 'absent']]);
    await app.settled();
    app.clock.advance(DAY);

    const marks = [asha, bela, onTime].map((pupil) => [pupil, 'absent']);
    await head.get('/school');
    await Promise.all([arrive(head, [...marks, [present, 'present']]), arrive(head, marks)]);
    await save([[present, 'absent']], YESTERDAY);
    await app.settled();

    expect(await statuses()).toEqual(['absent', 'absent', 'absent', 'present']);
    expect(await subjectsTo(bela)).toEqual([
      'For your record: Bela Sen was marked absent on Wed 22 Jul',
    ]);
    expect(await subjectsTo(asha)).toEqual([expect.stringMatching(/mismatch|differ/i)]);
    expect((await subjectsTo(onTime)).join()).not.toContain('For your record');
    expect(await subjectsTo(present)).toEqual([]);
  });

  test("is taken from that day's substitute, for that day alone and for two weeks", async () => {
    const cover = await school.addStaff('teacher', { classId: school.classId, onlyOn: TODAY });
    const marks = [[bela, 'absent']];
    app.clock.advance(DAY);
    expect((await arrive(cover, marks, YESTERDAY)).status).toBe(404);
    expect((await arrive(await school.addStaff('teacher'), marks)).status).toBe(404);
    expect((await arrive(cover, marks)).body).toEqual({ saved: 1, unchanged: 0 });
    const { text } = await app.mailTo(bela.email, /^For your record/);
    expect(text).toMatch(/^Ring the school: .*\d{10}$/m);
    expect((await cover.get(registerOn(TODAY))).status).toBe(404);
    app.clock.advance(14 * DAY);
    expect((await arrive(cover, marks)).status).toBe(404);
  });
});
