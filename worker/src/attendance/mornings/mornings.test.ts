import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { addShift, setUpRollCalls } from '#testing/shifts';
import { restartMornings } from '#core/school/settings/upkeep';
import { runMornings } from '../../app/app.jobs.js';

const app = useApp();
let school, head, office, teacher, pupil, parent;

beforeEach(async () => {
  app.clock.set('2026-07-22T06:00:00+05:30');
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
  [office, teacher] = [
    await school.addStaff('office'),
    await school.addStaff('teacher', { classId: school.classId }),
  ];
  await head.mark(pupil, 'present', '2026-07-21');
  await app.settled();
});

/** Two more claimants race the worker. Gives how many mails each person has by then. */
async function at(time, people = [teacher, office, head], day = '2026-07-22') {
  app.clock.set(`${day}T${time}:00+05:30`);
  await Promise.all([1, 2].map(() => runMornings(app.db, app.platform.log)));
  await eventually(async () =>
    expect(
      await app.db.query('select from school where morning_due_at <= $1', [app.db.now]),
    ).toEqual([]),
  );
  await app.settled();
  return Promise.all(people.map(async ({ email }) => (await app.mails(email)).length));
}

test('a register not taken is chased with the teacher, then the office, then the head', async () => {
  const counts = [];
  for (const time of ['08:14', '08:15', '08:30', '08:45', '12:00']) counts.push(await at(time));
  expect(counts).toEqual([
    [0, 0, 0],
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 1],
    [1, 1, 1],
  ]);
  expect((await head.must('GET', '/notifications')).items).toMatchObject([
    { type: 'late-registers', text: 'Register not taken on Wed 22 Jul: 5th-A' },
  ]);
  expect((await head.must('GET', '/monitoring')).registersNotTaken).toMatchObject([
    { late: true, teachers: ['The teacher'] },
  ]);
});

test('chasing stops when every pupil is marked, and overdue steps go as one', async () => {
  await head.mark(pupil, 'present');
  await school.addPupil({ classId: await school.addClass('6th', 'A') });
  expect(await at('09:00')).toEqual([0, 1, 1]);
});

test('a class whose only marks are planned leave is chased', async () => {
  const note = { from: '2026-07-22', to: '2026-07-22', reason: 'A wedding' };
  const { id } = await parent.must('POST', `/students/${pupil.id}/leave-notes`, note);
  await head.must('POST', `/leave-notes/${id}/accept`);
  await app.settled();
  expect(await at('08:30', [office])).toEqual([1]);
});

test('nobody is chased on a closed day, a Sunday, or before the school has begun', async () => {
  const fresh = await createSchool(app);
  await fresh.addPupil();
  await head.must('POST', '/calendar/closures', {
    from: '2026-07-22',
    to: '2026-07-25',
    name: 'Rain',
    notify: false,
  });
  expect(await at('09:00', [head, fresh.head])).toEqual([0, 0]);
  expect(await at('09:00', [head], '2026-07-26')).toEqual([0]);
  expect(await at('09:00', [head], '2026-07-27')).toEqual([1]);
});

test('a reminder and an arrival notice go once, to those who asked', async () => {
  const [marked, silent] = [await school.addFamily(), await school.addFamily()];
  for (const each of [parent, marked.parent])
    await each.must('PATCH', '/account/alerts', { reminder: true, arrival: true });
  await marked.parent.mark(marked.pupil, 'absent');
  const parents = [parent, marked.parent, silent.parent];
  expect([await at('07:29', parents), await at('07:30', parents)]).toEqual([
    [0, 0, 0],
    [1, 0, 0],
  ]);

  await at('08:04');
  await head.mark(pupil, 'present');
  await head.mark(silent.pupil, 'present');
  await head.mark(marked.pupil, 'absent');
  expect(await at('08:05', parents)).toEqual([2, 0, 0]);
  expect(await parent.must('GET', '/notifications')).toMatchObject({
    unread: 2,
    items: [{ text: 'Asha Rao is at school, marked at 08:04 on Wed 22 Jul' }, { type: 'reminder' }],
  });
  await parent.must('POST', '/notifications/read');
  expect((await parent.must('GET', '/notifications')).unread).toBe(0);
});

test("reminders and chasing follow each class's shift, also after a restore", async () => {
  await parent.must('PATCH', '/account/alerts', { reminder: true });
  await addShift(school, [school.classId], { week: { days: [1, 2, 3], offs: [] } });
  const people = [parent, teacher, office];
  const monitored = async () => (await head.must('GET', '/monitoring')).registersNotTaken;
  expect(await at('11:59', people)).toEqual([0, 0, 0]);
  expect(await monitored()).toMatchObject([{ late: false }]);
  expect(await at('12:00', people)).toEqual([1, 0, 0]);

  await at('12:10');
  await restartMornings(app.db, app.db.now);
  expect(await at('12:11', people)).toEqual([1, 0, 0]);
  expect(await at('12:45', people)).toEqual([1, 1, 0]);
  expect(await monitored()).toMatchObject([{ late: true }]);
  expect(await at('13:30', people, '2026-07-23')).toEqual([1, 1, 0]);
  expect(await monitored()).toEqual([]);
});

describe('a roll call', () => {
  const owed = async (who = head) => (await who.must('GET', '/monitoring')).rollsNotTaken;
  const sight = (kind, more = {}) => [
    { id: crypto.randomUUID(), studentId: pupil.id, kind, ...more },
  ];

  test('that is not taken is chased, in one message a person', async () => {
    const { lunch } = await setUpRollCalls(school);
    await head.mark(pupil, 'present');
    const classId = await school.addClass('6th', 'A');
    await school.addStaff('teacher', { classId });
    await head.mark(await school.addPupil({ classId }), 'late');
    expect([await at('12:29'), await owed()]).toEqual([[0, 0, 0], []]);
    expect(await at('12:44')).toEqual([0, 0, 0]);
    expect(await owed(teacher)).toMatchObject([
      { className: '5th-A', name: 'After lunch', late: false },
    ]);
    expect([await at('12:45'), await at('13:00')]).toEqual([
      [1, 0, 0],
      [1, 1, 0],
    ]);
    expect((await app.mails(teacher.email))[0].text).toContain(
      `/school-dashboard/roll?class=${school.classId}&rollCall=${lunch}`,
    );
    expect((await app.mails(office.email))[0].subject).toBe(
      'Roll call not taken on Wed 22 Jul: 5th-A (After lunch), 6th-A (After lunch)',
    );

    const roll = { classId: school.classId, rollCallId: lunch };
    await teacher.must('POST', '/sightings', { roll, sightings: sight('seen') });
    expect(await at('13:15')).toEqual([1, 1, 1]);
    expect((await app.mails(head.email))[0].subject).toMatch(/Jul: 6th-A \(After lunch\)$/);
    expect(await owed()).toMatchObject([{ className: '6th-A', late: true }]);
  });

  test('is not chased where there is nobody to count', async () => {
    await setUpRollCalls(school);
    await head.mark(pupil, 'present');
    await head.mark(await school.addPupil({ email: false }), 'leave');
    await at('11:00');
    await head.must('POST', '/sightings', {
      sightings: sight('released', { to: pupil.contactId }),
    });
    expect([await at('13:15'), await owed()]).toEqual([[0, 0, 0], []]);
    await head.must('POST', '/sightings', { sightings: sight('seen') });
    expect(await at('14:15')).toEqual([1, 0, 0]);
  });

  test('is not chased for a time before it was set up, on a closed day or on a Sunday', async () => {
    await head.mark(pupil, 'present');
    await at('12:35');
    await setUpRollCalls(school);
    expect([await at('13:30'), await owed()]).toEqual([[0, 0, 0], []]);
    expect(await at('14:15')).toEqual([1, 0, 0]);
    const rain = { from: '2026-07-23', to: '2026-07-23', name: 'Rain', notify: false };
    await head.must('POST', '/calendar/closures', rain);
    for (const day of ['2026-07-23', '2026-07-26'])
      expect([await at('15:00', undefined, day), await owed()]).toEqual([[1, 0, 0], []]);
  });
});
