import { enqueue } from '#platform/outbox/enqueue';
import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp({ env: { PRIVATE_INBOX: 'false' } });
let school, head, pupil, parent;

beforeEach(async () => {
  app.clock.set(MORNING);
  await app.db.query('delete from issue');
  school = await createSchool(app, { week: { days: [0], offs: [] } });
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
});

async function subjects({ email }) {
  await app.settled();
  return (await app.mails(email)).map((mail) => mail.subject).reverse();
}

async function later(seconds) {
  await app.settled();
  app.clock.advance(seconds);
  await app.settled();
}

async function goMissing() {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
}

const MISSING = 'Missing: Asha Rao (5th-A) is not in class on Wed 22 Jul';
const UNEXPLAINED = 'Asha Rao (5th-A) is absent without word from home on Wed 22 Jul';
const ALL_CLEAR = 'All clear: Asha Rao is accounted for on Wed 22 Jul';

test("a missing child goes at once to guardians, the class's teachers and the office", async () => {
  const { classId } = school;
  const told = [
    parent,
    await school.addContact(pupil.id, { position: 2 }),
    await school.addStaff('office'),
    await school.addStaff('teacher', { classId }),
    await school.addStaff('teacher', { classId, onlyOn: '2026-07-22' }),
  ];
  const notTold = [
    head,
    await school.addContact(pupil.id, { kind: 'emergency', position: 3 }),
    await school.addStaff('teacher', { classId, onlyOn: '2026-07-21' }),
  ];
  await goMissing();
  await app.settled();
  await head.correct(pupil, 'late');
  for (const person of told) expect(await subjects(person)).toEqual([MISSING, ALL_CLEAR]);
  for (const person of notTold) expect(await subjects(person)).toEqual([]);
});

test('roles that nobody holds fall to the head, and one address gets one message', async () => {
  await school.addContact(pupil.id, { email: parent.email, position: 2 });
  await goMissing();
  expect(await subjects(head)).toEqual([MISSING]);
  expect(await subjects(parent)).toEqual([MISSING]);
});

test('an unexplained absence is mailed after five minutes, once, though its jobs run twice', async () => {
  await head.mark(pupil, 'absent');
  await later(240);
  expect(await subjects(parent)).toEqual([]);

  const [{ id: issueId }] = await head.issuesOf(pupil);
  app.clock.advance(60);
  await app.db.transaction(async (tx) => {
    enqueue(tx, school.id, 'compare', { classId: school.classId, date: app.today() });
    enqueue(tx, school.id, 'ladder-step', { issueId });
  });
  expect(await subjects(parent)).toEqual([UNEXPLAINED]);
  expect(await subjects(head)).toEqual([]);
});

test.each([
  ['corrected to present', () => head.correct(pupil, 'present')],
  [
    'resolved by the parent',
    async () => parent.patch(`/issues/${(await parent.issuesOf(pupil))[0].id}`, { resolved: true }),
  ],
])('an absence %s before its step is due sends nothing', async (_name, act) => {
  await head.mark(pupil, 'absent');
  await app.settled();
  await act();
  await later(600);
  expect(await subjects(parent)).toEqual([]);
});

test('"left for school" makes an unexplained absence a missing child, and that ladder starts', async () => {
  await head.mark(pupil, 'absent');
  const [{ id }] = await parent.issuesOf(pupil);
  const issue = await parent.must('POST', `/issues/${id}/replies`, { answer: 'left-for-school' });
  expect(issue).toMatchObject({ kind: 'missing', parentStatus: 'present' });
  await later(240);
  expect(await subjects(parent)).toEqual([MISSING]);
});

test('a mismatch is mailed at once, and its end brings an all-clear', async () => {
  await parent.mark(pupil, 'absent');
  await head.mark(pupil, 'present');
  await app.settled();
  await parent.correct(pupil, 'present');
  expect(await subjects(head)).toEqual([
    'The two attendance marks for Asha Rao (5th-A) differ on Wed 22 Jul',
    ALL_CLEAR,
  ]);
  expect((await app.mailTo(head.email, /All clear/)).text).toContain(
    'The parent marked Asha Rao present (A slip).',
  );
});

test("a school's own ladder is followed, and what a change leaves out is kept", async () => {
  const unexplained = [{ afterSeconds: 0, to: ['guardians', 'head'] }];
  await head.must('PATCH', '/school/settings', { ladder: { unexplained } });
  const { ladder } = await head.must('PATCH', '/school/settings', { ladder: { mismatch: [] } });
  expect(ladder).toMatchObject({ unexplained, mismatch: [], missing: { length: 4 } });
  await head.mark(pupil, 'absent');
  expect([await subjects(parent), await subjects(head)]).toEqual([
    [UNEXPLAINED],
    ['Absent without word from home on Wed 22 Jul: Asha Rao (5th-A)'],
  ]);
});

test('a pupil with no contact is shown as not reached, and holds nobody up', async () => {
  const alone = await school.addPupil({ name: 'Bela', email: false });
  const marks = [alone, pupil].map(({ id }) => ({ studentId: id, status: 'absent' }));
  await head.must('PUT', `/classes/${school.classId}/registers/${app.today()}`, { marks });
  await later(300);
  expect(await subjects(parent)).toEqual([UNEXPLAINED]);
  const { timeline } = await head.must('GET', `/issues/${(await head.issuesOf(alone))[0].id}`);
  expect(timeline.at(-1).text).toBe(
    'Alert to the family: not sent, as the school has no address that reaches them.',
  );
});

test('a school that is not approved sends nothing to contacts', async () => {
  await app.db.query('update school set approved_at = null where id = $1', [school.id]);
  await goMissing();
  await app.settled();
  await head.correct(pupil, 'late');
  expect([await subjects(parent), await subjects(head)]).toEqual([[], [MISSING, ALL_CLEAR]]);
});

test('what people typed stays text in mail', async () => {
  ({ pupil, parent } = await school.addFamily({ name: '<b>x</b> अनन्या' }));
  await goMissing();
  const { subject, text, html } = await app.mailTo(parent.email);
  expect([subject, text]).toEqual(Array(2).fill(expect.stringContaining('<b>x</b> अनन्या')));
  expect(html).toContain('अनन्या');
  expect(html).not.toContain('<b>');
});

describe('while the mail server is down', () => {
  const failed = () =>
    eventually(async () =>
      expect(await app.db.query('select from outbox where failures > 0')).not.toEqual([]),
    );
  beforeEach(() => app.inbox.stop());

  test('the issue shows, and its alert goes when the server is back', async () => {
    await goMissing();
    await failed();
    expect((await parent.must('GET', '/issues')).items).toMatchObject([{ kind: 'missing' }]);
    await app.inbox.start();
    expect(await subjects(parent)).toEqual([MISSING]);
  });

  test('an all-clear that a new alert has overtaken is not sent', async () => {
    await goMissing();
    await failed();
    const [{ id }] = (await parent.must('GET', '/issues')).items;
    for (const answer of ['at-home', 'left-for-school'])
      await parent.must('POST', `/issues/${id}/replies`, { answer });
    // Ends any attempt that began before the second reply, and would reach the server as it returns.
    await app.worker.stop();
    app.clock.advance(60);
    await app.inbox.start();
    await app.worker.start();
    expect(await subjects(head)).toEqual([MISSING]);
  });

  test('an alert that its all-clear has overtaken is not sent', async () => {
    await goMissing();
    await failed();
    await head.must('POST', `/issues/${(await head.must('GET', '/issues')).items[0].id}/replies`, {
      answer: 'found',
    });
    app.clock.advance(60);
    await eventually(async () =>
      expect(
        await app.db.query(`select from delivery where state = 'withheld' and school_id = $1`, [
          school.id,
        ]),
      ).toHaveLength(2),
    );
    await app.inbox.start();
    expect(await subjects(parent)).toEqual([ALL_CLEAR]);
  });
});
