import fc from 'fast-check';
import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
let school, head, teacher, pupil, parent;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
  teacher = await school.addStaff('teacher', { classId: school.classId });
  ({ pupil, parent } = await school.addFamily());
});

const subjects = async (email) =>
  (await app.settled().then(() => app.mails(email))).map(({ subject }) => subject).reverse();

test('a pupil who was seen in the library is still at school when its count has ended', async () => {
  const librarian = await school.addStaff('teacher');
  await sight(librarian, pupil, 'seen', { place: 'Library' });
  app.clock.set(at('23:50'));
  expect(await whereIs(parent, pupil)).toMatchObject({
    state: 'at-school',
    items: [{ kind: 'seen', place: 'Library', text: 'The teacher saw Asha Rao: Library.' }],
  });
  expect((await parent.must('GET', `/students/${pupil.id}/attendance`)).items).toEqual([]);
});

test('a batch that is sent twice, also at once, is stored once', async () => {
  const one = sighting(pupil, 'seen');
  const send = () => teacher.must('POST', '/sightings', { sightings: [one, one] });
  const replies = await Promise.all([send(), send()]);
  expect(replies.map(({ saved }) => saved).sort()).toEqual([0, 1]);
  expect(await send()).toEqual({ saved: 0, unchanged: 2 });
  expect((await whereIs(head, pupil)).items).toHaveLength(1);
});

test("another school's id of a sighting is no clash, and tells nothing", async () => {
  const other = await createSchool(app);
  const { id } = sighting(pupil, 'seen');
  await sight(head, pupil, 'seen', { id });
  expect(await sight(other.head, await other.addPupil(), 'seen', { id })).toMatchObject({
    saved: 1,
  });
});

test.each([
  ['is five hours fast', { sentAt: at('18:00'), at: at('17:40') }, '07:10'],
  ['is a day slow', { sentAt: '2026-07-21T07:30:00Z', at: '2026-07-21T07:20:00Z' }, '07:20'],
  ['dates it in the future', { at: at('15:00') }, '07:30'],
])('a phone whose clock %s is corrected', async (_, { sentAt, at: time }, utc) => {
  app.clock.set(at('13:00'));
  const sightings = [sighting(pupil, 'seen', { at: time })];
  await teacher.must('POST', '/sightings', { sentAt, sightings });
  expect((await whereIs(head, pupil)).since).toMatch(`2026-07-22T${utc}`);
});

test('a clock that is thousands of years wrong breaks nothing', async () => {
  const sentAt = '9999-12-31T23:59:59Z';
  const post = (one) => teacher.post('/sightings', { sentAt, sightings: [one] });
  const replies = [
    await post(sighting(pupil, 'seen', { at: at('08:00') })),
    await post(sighting(pupil, 'not-seen', { report: { lastSeenAt: at('08:00') } })),
  ];
  expect(replies.map(({ status }) => status)).toEqual([422, 201]);
});

test('one bad sighting is named, and none of the batch is saved', async () => {
  const stranger = await (await createSchool(app)).addPupil();
  const leaver = await school.addPupil({ lastDay: '2026-07-01' });
  const elsewhere = await school.addPupil({ classId: await school.addClass('6th', 'A') });
  const { contactId: emergency } = await school.addContact(pupil.id, { kind: 'emergency' });
  const good = sighting(pupil, 'seen');
  const cases = [
    [sighting(pupil, 'vanished'), 400, 'kind'],
    [sighting(pupil, 'seen', { id: '7' }), 400, 'id'],
    [sighting(pupil, 'not-seen', { id: good.id }), 409, 'id'],
    [sighting(pupil, 'seen', { at: '12:40' }), 400, 'at'],
    [sighting(pupil, 'seen', { place: 'x'.repeat(101) }), 400, 'place'],
    [sighting(pupil, 'seen', { to: 'alone' }), 400, 'to'],
    [sighting(pupil, 'seen', { report: {} }), 400, 'report'],
    [sighting(pupil, 'released'), 400, 'to'],
    [sighting(pupil, 'released', { to: 'alone' }), 400, 'to'],
    [sighting(pupil, 'released', { to: 'met' }), 400, 'to'],
    [sighting(pupil, 'released', { to: emergency }), 400, 'to'],
    [sighting(pupil, 'released', { to: elsewhere.contactId }), 400, 'to'],
    [sighting(elsewhere, 'released', { to: elsewhere.contactId }), 403, 'studentId'],
    [sighting(stranger, 'seen'), 404, 'studentId'],
    [sighting(leaver, 'seen'), 422, 'studentId'],
  ];
  for (const [bad, status, field] of cases) {
    const reply = await teacher.post('/sightings', { sightings: [good, bad] });
    expect([bad, reply.status, reply.body.errors[0].field]).toEqual([
      bad,
      status,
      `sightings.1.${field}`,
    ]);
  }
  for (const sightings of [[], Array(501).fill(good)])
    expect((await teacher.post('/sightings', { sightings })).body.errors[0].field).toBe(
      'sightings',
    );
  expect((await whereIs(head, pupil)).items).toEqual([]);
  expect((await teacher.post(`/students/${leaver.id}/missing`, {})).status).toBe(422);
});

test('every guardian is told of an early release, and again if it was a mistake', async () => {
  const father = await school.addContact(pupil.id, { position: 2 });
  await parent.must('PATCH', '/account/alerts', { mail: false });
  await teacher.mark(pupil, 'present');
  await sight(teacher, pupil, 'released', { to: father.contactId });
  await app.settled();
  const [{ id }] = (await whereIs(head, pupil)).items;
  for (let n = 0; n < 2; n++)
    await head.must('POST', `/sightings/${id}/void`, { reason: 'Her twin' });
  for (const { email } of [parent, father])
    expect(await subjects(email)).toEqual([
      expect.stringMatching(/^Asha Rao left school early/),
      expect.stringMatching(/^Correction/),
    ]);
  expect(await whereIs(parent, pupil)).toMatchObject({ state: 'at-school', items: [] });
  expect((await whereIs(head, pupil)).items).toMatchObject([{ voided: { reason: 'Her twin' } }]);
});

test('a guardian who asks is told of each handover, and of no mere count', async () => {
  const father = await school.addContact(pupil.id, { position: 2 });
  await parent.must('PATCH', '/account/alerts', { handovers: true });
  await app.db.query(
    `insert into shift (id, school_id, name, end_time) values (gen_random_uuid(), $1, 'Day', '14:00')`,
    [school.id],
  );
  await sight(head, pupil, 'seen');
  await sight(head, pupil, 'seen', { place: 'Library' });
  app.clock.set(at('14:05'));
  await app.settled();
  await sight(head, pupil, 'released', { to: father.contactId });
  expect((await subjects(parent.email)).filter((each) => each.startsWith('Asha'))).toEqual([
    'Asha Rao was seen at school at 08:05 on Wed 22 Jul',
    'Asha Rao left school at 14:05 on Wed 22 Jul',
  ]);
  expect(await subjects(father.email)).toEqual([]);
});

test("a sighting is news to the child's own family and teacher, and to no other", async () => {
  const neighbour = await school.addFamily();
  const people = [parent, teacher, neighbour.parent, await school.addStaff('teacher')];
  const sockets = await Promise.all(people.map(({ token }) => listen(app, token)));
  await sight(head, pupil, 'seen');
  await head.must('POST', '/calendar/closures', {
    from: '2026-09-01',
    to: '2026-09-01',
    name: 'X',
  });
  await eventually(() =>
    expect(sockets.every((each) => each.stale().includes('school'))).toBe(true),
  );
  await eventually(() =>
    expect(sockets.map((each) => each.stale().includes('day'))).toEqual([true, true, false, false]),
  );
  for (const { socket } of sockets) socket.close();
});

test('a day ends the same, and its search too, in whatever order it arrives', async () => {
  app.clock.set(at('15:00'));
  const step = fc.constantFrom('seen', 'tick', 'not-seen', 'not-seen', 'released', 'report');
  const days = fc.array(step, { minLength: 2, maxLength: 4 }).chain((steps) => {
    const all = [-1, ...steps.keys(), 0];
    return fc.tuple(fc.constant(steps), fc.shuffledSubarray(all, { minLength: all.length }));
  });
  const states = new Set();

  /** Step -1 is the morning's register. */
  async function play(steps: string[], order: number[]) {
    const child = await school.addPupil();
    const sightings = steps.map((each, n) =>
      sighting(child, { tick: 'seen', report: 'not-seen' }[each] ?? each, {
        at: at(`1${n}:00`),
        byName: each !== 'tick',
        ...(each === 'released' && { to: child.contactId }),
        ...(each === 'report' && { report: {} }),
      }),
    );
    for (const n of order) {
      if (n >= 0) await head.must('POST', '/sightings', { sightings: [sightings[n]] });
      else
        await head.must('PUT', `/classes/${school.classId}/registers/${app.today()}`, {
          marks: [{ studentId: child.id, status: 'present' }],
          takenAt: at('08:05'),
        });
    }
    const isSought = (await head.issuesOf(child)).some((issue) => !issue.accountedFor);
    const { state, items } = await whereIs(head, child);
    expect(isSought).toBe(state === 'missing');
    states.add(state);
    return { state, items: items.map(({ kind, at: time }) => [kind, time]) };
  }

  await fc.assert(
    fc.asyncProperty(days, async ([steps, order]) => {
      expect(await play(steps, order)).toEqual(await play(steps, [-1, ...steps.keys()]));
    }),
    { seed: Number(process.env.DAYS_SEED ?? 22), numRuns: Number(process.env.DAYS ?? 20) },
  );
  expect([...states].sort()).toEqual(['at-school', 'gone-home', 'missing']);
}, 120_000);
