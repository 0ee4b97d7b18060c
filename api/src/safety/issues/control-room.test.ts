import { MORNING } from '#testing/app';
import { Client } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { mailedToken } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, pupil, id, token;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app, {
    week: { days: [0, 1, 2, 3, 4, 5, 6], offs: [] },
    bellTime: '12:00',
  });
  ({ head } = school);
  pupil = await school.addPupil();
  await head.mark(pupil, 'absent');
  [{ id }] = await head.issuesOf(pupil);
  app.clock.advance(300);
  token = await mailedToken(app, pupil.email, /absent without word/);
});
afterEach(() => app.db.query('delete from issue'));

const view = (given = token) => new Client(app).post('/reply-links/view', { token: given });
const answer = (answer) => new Client(app).post('/reply-links/answer', { token, answer });
const timeline = async () =>
  (await head.must('GET', `/issues/${id}`)).timeline.map(({ text }) => text);

describe('a reply link', () => {
  test('shows that one issue with no account, and changes nothing by being opened', async () => {
    const before = await timeline();
    const { body } = await view();
    expect(body).toMatchObject({
      studentName: 'Asha Rao',
      date: app.today(),
      answers: ['at-home', 'left-for-school'],
    });
    expect(body.timeline.map(({ text }) => text)).toEqual(before);
    expect(JSON.stringify(body)).not.toMatch(/@|[\da-f]{8}-/);
    expect(await timeline()).toEqual(before);
    expect(
      (await new Client(app).post('/auth/reset-password', { token, password: 'a good password' }))
        .status,
    ).toBe(422);
  });

  test("answers in the guardian's name, can put a wrong tap right, and cannot speak for the school", async () => {
    expect((await answer('at-home')).body).toMatchObject({
      accountedFor: true,
      answers: ['left-for-school'],
    });
    expect((await answer('left-for-school')).body).toMatchObject({
      kind: 'missing',
      accountedFor: false,
    });
    expect((await answer('found')).status).toBe(400);
    expect(await timeline()).toContain('The guardian said: “Asha Rao left for school”.');
    await app.mailTo(head.email, /Missing/);
  });

  test("in the demo's SMS works as well", async () => {
    const [{ phone }] = (await head.must('GET', `/students/${pupil.id}/contacts`)).items;
    expect((await view(await mailedToken(app, phone, /^SMS/))).status).toBe(200);
  });

  test.each([
    ['after 24 hours', () => app.clock.advance(86_400)],
    [
      'with its contact',
      () => head.must('PUT', `/students/${pupil.id}/contacts`, { contacts: [] }),
    ],
    [
      'with its address',
      () =>
        head.must('PUT', `/students/${pupil.id}/contacts`, {
          contacts: [{ id: pupil.contactId, email: newEmail() }],
        }),
    ],
  ])('ends %s', async (_name, end) => {
    await end();
    expect([(await view()).status, (await answer('at-home')).status]).toEqual([422, 422]);
  });
});

test('calls, notes and "I am on it" are in the timeline, and end nothing', async () => {
  expect(await head.must('PUT', `/issues/${id}/owner`, { on: true })).toMatchObject({
    owner: 'The head',
  });
  await head.must('POST', `/issues/${id}/calls`, { whom: 'Her father', outcome: 'no-answer' });
  expect(
    await head.must('POST', `/issues/${id}/notes`, { text: 'Checking the bus' }),
  ).toMatchObject({ accountedFor: false });
  expect((await timeline()).slice(-3)).toEqual([
    'The head is on it.',
    'The head rang Her father: no answer.',
    'The head wrote: “Checking the bus”',
  ]);
});

test("one notice goes to many families, or to none if an issue is not the caller's", async () => {
  const other = await school.addPupil({ name: 'Bela' });
  await head.mark(other, 'absent');
  const issueIds = [id, (await head.issuesOf(other))[0].id];
  expect(
    (
      await head.post('/issue-notices', {
        issueIds: [...issueIds, crypto.randomUUID()],
        text: 'Unsent',
      })
    ).status,
  ).toBe(404);
  await head.must('POST', '/issue-notices', { issueIds, text: 'Bus 4 is <late>' });
  for (const { email } of [pupil, other])
    expect((await app.mailTo(email, /writes about/)).text).toContain('Bus 4 is <late>');
  expect((await timeline()).join()).not.toContain('Unsent');

  await head.must('POST', '/issue-arrivals', { issueIds, reason: 'Late bus' });
  expect((await app.mailTo(other.email, /All clear/)).text).toContain(
    'marked Bela late (Late bus)',
  );
});

test("a notice names the families that it cannot reach, and a phoned answer stays the family's", async () => {
  const other = await school.addPupil({ name: 'Bela', email: null });
  // A mobile would be told that a message waits.
  await app.db.query(`update contact set phone = '1123456789' where id = $1`, [other.contactId]);
  await head.mark(other, 'absent');
  [{ id }] = await head.issuesOf(other);
  expect(await head.must('POST', '/issue-notices', { issueIds: [id], text: 'Late' })).toEqual({
    notReached: ['Bela'],
  });
  await head.must('POST', `/issues/${id}/replies`, {
    answer: 'left-for-school',
    saidBy: 'Her mother',
  });
  expect(await timeline()).toEqual(
    expect.arrayContaining([
      'Notice to The guardian: not sent, as the school has no address that reaches them.',
      'The family marked Bela present (Her mother said “Bela left for school”).',
    ]),
  );
});

test("the reason that a reply gives a mark is read in each reader's language", async () => {
  const inHindi = { 'accept-language': 'hi' };
  const replies = [
    { answer: 'found' },
    { answer: 'not-here' },
    { answer: 'left-for-school', saidBy: 'माँ' },
    { answer: 'at-home', saidBy: 'माँ' },
  ];
  const reasons = async (headers = {}) => {
    const { body } = await head.send('GET', `/issues/${id}`, undefined, headers);
    return body.timeline.flatMap(({ text }) => /\((.*“.*”)\)/.exec(text)?.[1] ?? []);
  };
  for (const reply of replies) await head.send('POST', `/issues/${id}/replies`, reply, inHindi);
  expect(await reasons()).toEqual([
    'Replied “Asha Rao is here”',
    'Replied “Asha Rao is not here after all”',
    'माँ said “Asha Rao left for school”',
    'माँ said “I know where Asha Rao is”',
  ]);
  const translated = await reasons(inHindi);
  expect(translated.map((each) => each.match(/[a-z]+/gi))).toEqual(Array(4).fill(['Asha', 'Rao']));
});

test("the morning's figures are measured", async () => {
  const classId = await school.addClass('6th', 'A');
  const [present, unreachable] = [
    await school.addPupil({ classId }),
    await school.addPupil({ classId, email: false }),
  ];
  await school.addPupil({ classId });
  await head.mark(present, 'present');
  await head.mark(unreachable, 'absent');
  await app.settled();
  app.clock.advance(601);
  await app.settled();
  expect(await head.must('GET', '/monitoring')).toMatchObject({
    attendancePercent: 33.3,
    alerts: { due: 2, onTime: 1 },
    registers: { expected: 2, taken: 1 },
    registersNotTaken: [{ className: '6th-A', marked: 2, enrolled: 3, late: false }],
    unreachable: [{ studentId: unreachable.id, phone: null }],
  });
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  expect(await teacher.must('GET', '/monitoring')).toMatchObject({
    attendancePercent: 0,
    unreachable: [],
    registersNotTaken: [],
  });
});
