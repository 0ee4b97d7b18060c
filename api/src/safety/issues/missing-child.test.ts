import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const TODAY = '2026-07-22';
let school, head, pupil, parent, id;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  [{ id }] = await head.issuesOf(pupil);
});

const reply = (who, answer, more = {}) =>
  who.must('POST', `/issues/${id}/replies`, { answer, ...more });
const resolve = (who, resolved = true, more = {}) =>
  who.must('PATCH', `/issues/${id}`, { resolved, ...more });
const unlock = () =>
  app.db.query('update mark set locked = false where student_id = $1', [pupil.id]);
const allClears = async (email) =>
  (await app.mails(email)).filter((mail) => mail.subject.startsWith('All clear'));
const close = () =>
  head.must('POST', '/calendar/closures', { from: TODAY, to: TODAY, name: 'Rain' });
const withdraw = () =>
  head.must('POST', `/students/${pupil.id}/withdraw`, { lastDay: '2026-07-21' });

test.each([
  ["the school's flag", () => resolve(head)],
  ["the parent's flag", () => resolve(parent)],
  [
    'each flag in turn',
    () =>
      resolve(head)
        .then(() => resolve(head, false))
        .then(() => resolve(parent)),
  ],
  ['a correction to leave', () => head.correct(pupil, 'leave')],
  ['a correction to holiday', () => head.correct(pupil, 'holiday')],
  [
    "the parent's mark becoming absent without a reply",
    () => unlock().then(() => parent.mark(pupil, 'absent')),
  ],
  ['"left for school"', () => reply(parent, 'left-for-school')],
  ['a closure', () => close().then(() => head.correct(pupil, 'leave'))],
  ['a withdrawal', withdraw],
  ['midnight', () => (app.clock.advance(86_400), head.correct(pupil, 'leave', TODAY))],
])('%s does not end it', async (_name, act) => {
  await act();
  expect(await parent.issuesOf(pupil)).toMatchObject([
    { id, kind: 'missing', active: true, accountedFor: false },
  ]);
  expect(await allClears(parent.email)).toEqual([]);
});

const BY_SCHOOL = { schoolResolved: true, parentResolved: false, active: true };
const BY_PARENT = { schoolResolved: false, parentResolved: true, active: true };

test.each([
  [
    '"I know where"',
    () => reply(parent, 'at-home'),
    { ...BY_PARENT, parentStatus: 'absent' },
    'The parent said: “I know where Asha Rao is”.',
  ],
  [
    '"is here"',
    () => reply(head, 'found'),
    { ...BY_SCHOOL, schoolStatus: 'present' },
    'The head said: “Asha Rao is here”.',
  ],
  [
    'an answer by phone',
    () => reply(head, 'at-home', { saidBy: 'Her aunt' }),
    BY_PARENT,
    'Her aunt, by phone to The head, said:',
  ],
  [
    'a correction to present',
    () => head.correct(pupil, 'present'),
    BY_SCHOOL,
    'The head marked Asha Rao present (A slip).',
  ],
  [
    'a correction to late',
    () => head.correct(pupil, 'late', TODAY, 'Arrived late'),
    BY_SCHOOL,
    'late (Arrived late)',
  ],
  [
    'a correction to on-duty',
    () => head.correct(pupil, 'on-duty'),
    BY_SCHOOL,
    'marked Asha Rao on duty',
  ],
  [
    'a correction to half-day',
    () => head.correct(pupil, 'half-day'),
    { ...BY_SCHOOL, kind: 'mismatch' },
    'half the day',
  ],
  [
    'both sides resolving',
    () => resolve(head).then(() => resolve(parent)),
    { active: false },
    "The parent marked the family's side resolved. The school had already done the same.",
  ],
  [
    'a reply after a withdrawal',
    () => withdraw().then(() => reply(head, 'found')),
    BY_SCHOOL,
    'is here',
  ],
  [
    'a correction after a withdrawal',
    () => withdraw().then(() => head.correct(pupil, 'late')),
    BY_SCHOOL,
    'late',
  ],
])(
  '%s accounts for the child, with one all-clear to all who were alerted',
  async (_name, act, state, said) => {
    await act();
    expect(await parent.issuesOf(pupil)).toMatchObject([{ id, accountedFor: true, ...state }]);
    for (const { email } of [parent, head]) {
      expect((await allClears(email)).map((mail) => mail.text)).toEqual([
        expect.stringContaining(said),
      ]);
    }
  },
);

test('the other side confirms, and no second all-clear goes out', async () => {
  await reply(head, 'found');
  expect(await resolve(parent)).toMatchObject({ active: false });
  expect(await resolve(parent, false)).toMatchObject({ active: true, accountedFor: true });
  await app.settled();
  expect(await allClears(parent.email)).toHaveLength(1);
});

test('a wrong tap can be put right, which starts the alerts again', async () => {
  await reply(parent, 'at-home');
  await app.settled();
  expect(await reply(parent, 'left-for-school')).toMatchObject({
    id,
    kind: 'missing',
    accountedFor: false,
    parentResolved: false,
  });
  await app.settled();
  expect((await app.mails(head.email)).map((mail) => mail.subject.split(':')[0])).toEqual([
    'Missing',
    'All clear',
    'Missing',
  ]);
});

test('a reply sees a correction that the worker has not compared yet', async () => {
  await app.worker.stop();
  await head.correct(pupil, 'late');
  expect(await resolve(parent)).toMatchObject({
    schoolStatus: 'late',
    accountedFor: true,
    active: false,
  });
  await app.worker.start();
  await app.settled();
  expect(await allClears(parent.email)).toHaveLength(1);
});

test('answers from both sides at once leave one issue and one all-clear', async () => {
  await Promise.all([reply(head, 'found'), head.correct(pupil, 'present'), resolve(parent)]);
  expect(await head.issuesOf(pupil)).toMatchObject([{ id, accountedFor: true, active: false }]);
  expect(await allClears(parent.email)).toHaveLength(1);
});

test('neither side can give the answer of the other', async () => {
  const refused = [
    await parent.post(`/issues/${id}/replies`, { answer: 'found' }),
    await parent.patch(`/issues/${id}`, { resolved: true, saidBy: 'The school' }),
    await head.post(`/issues/${id}/replies`, { answer: 'at-home' }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect(await head.issuesOf(pupil)).toMatchObject([
    { accountedFor: false, parentResolved: false },
  ]);
});

test('both sides read one timeline, and only staff get the numbers to call', async () => {
  await head.correct(pupil, 'late', TODAY, 'Arrived late');
  await app.settled();
  const [forSchool, forParent] = [
    await head.must('GET', `/issues/${id}`),
    await parent.must('GET', `/issues/${id}`),
  ];
  expect(forSchool.timeline.map(({ text }) => text)).toEqual([
    'The parent marked Asha Rao present.',
    'The head marked Asha Rao absent.',
    'Raised as a missing child.',
    'Alert to The guardian: sent by mail, delivered by SMS.',
    'Alert to The head: sent by mail.',
    expect.stringMatching(/^Call to The guardian: /),
    'The head marked Asha Rao late (Arrived late).',
    'All clear: Asha Rao is accounted for.',
    'All-clear to The guardian: sent by mail, delivered by SMS.',
    'All-clear to The head: sent by mail.',
  ]);
  expect(forParent.timeline).toEqual(forSchool.timeline);
  expect([forSchool.guardians.length, forParent.guardians.length]).toEqual([1, 0]);
});

test("staff get a parent's own number after the one on the roster", async () => {
  const [{ phone }] = (await head.must('GET', `/students/${pupil.id}/contacts`)).items;
  await parent.must('PATCH', '/account', { phone: '8000000001' });
  expect((await head.must('GET', `/issues/${id}`)).guardians).toMatchObject([
    { phone },
    { phone: '8000000001' },
  ]);
});

test('missing children are listed first, and lists filter and page', async () => {
  const others = [
    await school.addPupil({ name: 'Bela' }),
    await school.addPupil({ name: 'Chand' }),
  ];
  for (const other of others) await head.mark(other, 'absent');
  await head.issuesOf(pupil);
  await head.correct(others[1], 'present');
  await app.settled();

  const first = await head.must('GET', '/issues?limit=2');
  const rest = await head.must('GET', `/issues?limit=2&cursor=${first.nextCursor}`);
  expect([...first.items, ...rest.items].map((issue) => issue.studentName)).toEqual([
    'Asha Rao',
    'Bela',
    'Chand',
  ]);
  expect(rest.nextCursor).toBeNull();
  expect((await head.must('GET', '/issues?active=false&date=')).items).toMatchObject([
    { studentName: 'Chand' },
  ]);
  expect((await head.must('GET', '/issues?date=2026-07-21')).items).toEqual([]);
});
