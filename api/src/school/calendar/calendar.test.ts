import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
let school, head, pupil, parent;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily({ firstDay: '2026-07-06' }));
});

const close = (from, to, more) =>
  head.must('POST', '/calendar/closures', { from, to, name: 'Heavy rain', ...more });
const subjects = async ({ email }) => (
  await app.settled(),
  (await app.mails(email)).map(({ subject }) => subject)
);

test('"second Saturday off" decides which registers are expected, and which days are unmarked', async () => {
  await head.must('PATCH', '/school/settings', {
    week: { days: [1, 2, 3, 4, 5, 6], offs: [{ weekday: 6, nth: 2 }] },
  });
  await close('2026-07-15', '2026-07-15');
  const expected = [];
  for (const day of [11, 12, 15, 18])
    expected.push((await head.must('GET', `/classes?date=2026-07-${day}`)).items[0].expected);
  expect(expected).toEqual([false, false, false, true]);

  // A register that was taken counts whatever the weekday.
  for (const day of [11, 13]) await head.mark(pupil, 'present', `2026-07-${day}`);
  expect(await parent.must('GET', `/students/${pupil.id}/attendance?to=2026-07-19`)).toMatchObject({
    summary: { days: 2 },
    unmarked: 9,
    closures: [{ name: 'Heavy rain', from: '2026-07-15', to: '2026-07-15' }],
  });
});

test('a closure is told once to each family of its classes, and so is its cancelling', async () => {
  await school.addPupil({ name: 'A sibling', email: parent.email });
  const elsewhere = await school.addPupil({ classId: await school.addClass('6th', 'A') });
  const dashboard = await listen(app, parent.token);
  const { id } = await close('2026-07-23', '2026-07-24', { classIds: [school.classId] });
  expect((await head.must('GET', '/calendar/closures')).items).toMatchObject([
    { id, classIds: [school.classId] },
  ]);
  await eventually(() => expect(dashboard.alerts()).toMatchObject([{ type: 'notice' }]));
  dashboard.socket.close();
  await app.settled();

  await head.must('DELETE', `/calendar/closures/${id}`);
  expect(await subjects(parent)).toEqual([
    'Class is on after all for A sibling (5th-A), Asha Rao (5th-A) from Thu 23 Jul to Fri 24 Jul',
    'No class for A sibling (5th-A), Asha Rao (5th-A) from Thu 23 Jul to Fri 24 Jul: Heavy rain',
  ]);
  expect(await subjects(elsewhere)).toEqual([]);
});

test('a closure sent twice is one, and cancelling reopens only what no other covers', async () => {
  const [first, again] = [
    await close('2026-07-27', '2026-07-29'),
    await close('2026-07-27', '2026-07-29'),
  ];
  expect(again).toEqual(first);
  await close('2026-07-28', '2026-07-31', { notify: false });
  await app.settled();
  await head.must('DELETE', `/calendar/closures/${first.id}`);
  expect(await subjects(parent)).toEqual([
    'Neem Tree School is open after all on Mon 27 Jul',
    expect.stringContaining('is closed'),
  ]);
  await expect(close('2026-07-27', '2062-07-29')).rejects.toThrow('a year at most');
});

test('a closure cancelled twice at once is told of once', async () => {
  const { id } = await close('2026-07-27', '2026-07-27');
  await app.settled();
  const cancel = async () => (await head.send('DELETE', `/calendar/closures/${id}`)).status;
  const waiting = () =>
    app.db.query(
      `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
    );
  const replies = await app.db.transaction(async (tx) => {
    await tx.query('select from closure where id = $1 for update', [id]);
    const both = [cancel(), cancel()];
    await eventually(async () => expect((await waiting()).length).toBeGreaterThanOrEqual(2));
    return both;
  });
  expect((await Promise.all(replies)).sort()).toEqual([200, 404]);
  expect(await subjects(parent)).toHaveLength(2);
});

test("a closure shows under the bell in each parent's language, not the sender's", async () => {
  const { parent: other } = await school.addFamily({ name: 'Bela Sen' });
  await other.must('PATCH', '/account', { language: 'hi' });
  const closure = { from: '2026-07-27', to: '2026-07-27', name: 'Heavy rain' };
  await head.send('POST', '/calendar/closures', closure, { 'accept-language': 'hi' });
  await app.settled();
  const bell = async (of) => (await of.must('GET', '/notifications')).items.map(({ text }) => text);
  expect(await bell(parent)).toEqual(['Neem Tree School is closed on Mon 27 Jul: Heavy rain']);
  expect(await bell(other)).toEqual([expect.stringContaining('27 जुलाई')]);
});

test('nobody is told of a past closure, or a quiet one', async () => {
  await close('2026-07-01', '2026-07-02');
  await close('2026-08-15', '2026-08-15', { notify: false });
  expect(await subjects(parent)).toEqual([]);
});

test("cancelling today's closure raises what it had held back", async () => {
  const { id } = await close('2026-07-22', '2026-07-22');
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  expect(await head.issuesOf(pupil)).toEqual([]);
  await head.must('DELETE', `/calendar/closures/${id}`);
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'missing' }]);
  expect((await head.must('GET', `/students/${pupil.id}`)).year.days).toBe(1);
});

test('the checklist follows what the school has done', async () => {
  const setup = () => head.must('GET', '/school/setup');
  expect(await setup()).toEqual({
    pupils: true,
    families: true,
    calendar: false,
    staff: false,
    register: false,
  });
  await head.must('PATCH', '/school/settings', { bellTime: '07:45' });
  await school.addStaff('teacher');
  await head.mark(pupil, 'present');
  await app.settled();
  expect(Object.values(await setup())).not.toContain(false);
});

test("a mark for tomorrow waits for the bell's new time", async () => {
  await head.mark(pupil, 'absent', '2026-07-23');
  await app.settled();
  await head.must('PATCH', '/school/settings', { bellTime: '07:00' });
  await app.settled();
  app.clock.set('2026-07-23T07:00:00+05:30');
  expect(await head.issuesOf(pupil)).toHaveLength(1);
});
