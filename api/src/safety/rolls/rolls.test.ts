import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { addShift, setUpRollCalls } from '#testing/shifts';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();
const TODAY = '2026-07-22';
let school, classId, teacher, lunch, homeTime;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ classId } = school);
  teacher = await school.addStaff('teacher', { classId });
  ({ lunch, homeTime } = await setUpRollCalls(school));
});

const list = async () => (await teacher.must('GET', `/classes/${classId}/roll`)).items;
const standings = async () =>
  Object.fromEntries((await list()).map(({ name, standing }) => [name, standing]));
const takeRoll = (rollCallId: string, sightings, who = teacher) =>
  who.must('POST', '/sightings', { roll: { classId, rollCallId }, sightings });
const addPupils = (...names: string[]) =>
  Promise.all(names.map((name) => school.addPupil({ name })));

describe("today's rolls", () => {
  const states = async () =>
    (await teacher.must('GET', '/rolls')).items[0].rolls.map(({ state }) => state);

  test('a roll is later, due, late, and then taken by whoever took it first', async () => {
    const pupil = await school.addPupil();
    for (const [time, state] of [
      ['12:14', 'later'],
      ['12:15', 'due'],
      ['12:49', 'due'],
      ['12:50', 'late'],
    ]) {
      app.clock.set(at(time));
      expect([time, ...(await states())]).toEqual([time, state, 'later']);
    }
    await takeRoll(lunch, [sighting(pupil, 'seen')]);
    await takeRoll(lunch, [sighting(pupil, 'seen')], school.head);
    expect((await teacher.must('GET', '/rolls')).items[0].rolls).toMatchObject([
      { name: 'After lunch', state: 'taken', taken: { by: 'The teacher' } },
      { name: 'Home time', state: 'later', taken: null, isHomeTime: true },
    ]);
    app.clock.set('2026-07-23T12:30:00+05:30');
    expect(await states()).toEqual(['due', 'later']);
  });

  test('none is expected on a day off or a closed day', async () => {
    await school.addPupil();
    await school.head.must('POST', '/calendar/closures', { from: TODAY, to: TODAY, name: 'Rain' });
    expect(await states()).toEqual(['not-expected', 'not-expected']);
    app.clock.set('2026-07-26T12:30:00+05:30');
    expect(await states()).toEqual(['not-expected', 'not-expected']);
  });

  test("each class has its own shift's roll calls, and a teacher only her own classes", async () => {
    const [tenth] = [await school.addClass('10th', 'A'), await school.addClass('6th', 'A')];
    await school.addPupil();
    await school.addPupil({ classId: tenth });
    await addShift(school, [tenth], { rollCalls: [{ name: 'Tea', time: '16:00' }] });
    const seenBy = async (who) =>
      (await who.must('GET', '/rolls')).items.map(({ className, rolls }) =>
        [className, ...rolls.map(({ name }) => name)].join(),
      );
    expect(await seenBy(school.head)).toEqual(['5th-A,After lunch,Home time', '10th-A,Tea']);
    expect(await seenBy(teacher)).toEqual(['5th-A,After lunch,Home time']);
  });

  test('a school has roll calls only while one is set up', async () => {
    await school.addPupil();
    expect(await teacher.must('GET', '/school')).toMatchObject({ hasRollCalls: true });
    await setUpRollCalls(school, { rollCalls: [] });
    expect(await teacher.must('GET', '/school')).toMatchObject({ hasRollCalls: false });
    expect((await teacher.must('GET', '/rolls')).items).toEqual([]);
  });
});

describe("a roll's list", () => {
  test('it has whoever should be there now', async () => {
    const pupils = await addPupils('Here', 'Absent', 'Came', 'Leave', 'Duty', 'Collected', 'Lost');
    const statuses = ['present', 'absent', 'absent', 'leave', 'on-duty', 'present', 'late'];
    await school.addPupil({ name: 'Left', lastDay: '2026-07-21' });
    const marks = pupils.map(({ id }, i) => ({ studentId: id, status: statuses[i] }));
    await teacher.must('PUT', `/classes/${classId}/registers/${TODAY}`, { marks });
    const [, , came, , , collected, lost] = pupils;

    app.clock.set(at('12:30'));
    await sight(school.head, came, 'seen');
    await sight(school.head, collected, 'released', { to: collected.contactId });
    await takeRoll(lunch, [sighting(lost, 'not-seen')]);
    expect(await standings()).toEqual({
      ...{ Here: 'expected', Absent: 'absent', Came: 'expected', Leave: 'on-leave' },
      ...{ Duty: 'on-duty', Collected: 'released', Lost: 'missing' },
    });

    const rowOfLost = async () => (await list()).find(({ name }) => name === 'Lost');
    const { search, sightings } = await rowOfLost();
    expect(sightings).toMatchObject([{ kind: 'not-seen', rollCallId: lunch }]);
    expect(search.heldUntil).toMatch(/^2026-07-22T07:05/);
    // Taking it again, with everyone ticked, ends no search.
    await takeRoll(lunch, [sighting(lost, 'seen')], school.head);
    app.clock.set(at('12:36'));
    expect(await rowOfLost()).toMatchObject({ standing: 'missing', search: { heldUntil: null } });
  });

  test('with no register it has everyone who is not on leave, and tells of leave to come', async () => {
    await addPupils('Asha');
    const { pupil, parent } = await school.addFamily({ name: 'Bela' });
    const friday = { from: '2026-07-24', to: '2026-07-24' };
    await parent.must('POST', `/students/${pupil.id}/leave-notes`, { ...friday, reason: 'Away' });
    expect(await list()).toMatchObject([
      { standing: 'expected', leave: [] },
      { standing: 'expected', leave: [friday] },
    ]);
    app.clock.set('2026-07-24T12:30:00+05:30');
    expect(await standings()).toEqual({ Asha: 'expected', Bela: 'on-leave' });
    await sight(teacher, pupil, 'seen');
    expect(await standings()).toEqual({ Asha: 'expected', Bela: 'expected' });
  });

  test('a pupil with an unread custody note goes home alone only by name', async () => {
    const pupil = await school.addPupil();
    await app.db.query(
      `insert into pupil_safety (school_id, student_id, way_home, custody_note)
       values ($1, $2, 'alone', 'Court order')`,
      [school.id, pupil.id],
    );
    expect(await list()).toMatchObject([{ custody: { wayHome: 'alone', askOffice: true } }]);
    const sightings = [sighting(pupil, 'released', { to: 'alone' })];
    const roll = { classId, rollCallId: homeTime };
    const { body } = await teacher.post('/sightings', { roll, sightings });
    expect(body.errors).toMatchObject([{ field: 'sightings.0.to' }]);
    await takeRoll(homeTime, [{ ...sightings[0], byName: true }]);
    expect(await list()).toMatchObject([{ standing: 'released' }]);
  });
});

test('twelve children ticked offline, with the queue sent twice, are twelve sightings', async () => {
  const pupils = await addPupils(...'ABCDEFGHIJKL');
  app.clock.set(at('13:00'));
  // The phone's clock is three hours slow.
  const batch = {
    sentAt: at('10:00'),
    roll: { classId, rollCallId: lunch, at: at('09:30') },
    sightings: pupils.map((pupil) => sighting(pupil, 'seen', { at: at('09:30'), byName: false })),
  };
  expect(await teacher.must('POST', '/sightings', batch)).toEqual({ saved: 12, unchanged: 0 });
  expect(await teacher.must('POST', '/sightings', batch)).toEqual({ saved: 0, unchanged: 12 });
  expect((await list()).flatMap(({ sightings }) => sightings)).toHaveLength(12);
  expect((await whereIs(teacher, pupils[0])).items[0].at).toMatch(/^2026-07-22T07:00/);
});

describe('an entry that was refused', () => {
  const entry = { key: 'a', title: '5th-A <b>lunch</b>', madeAt: at('07:30') };

  test('the office is told once what it held, and why', async () => {
    const office = await school.addStaff('office');
    const [asha, bela, chand] = await addPupils('Asha', 'Bela', 'Chand');
    const stranger = await (await createSchool(app)).addPupil({ name: 'Zoya' });
    const body = {
      ...entry,
      reason: 'Class not found',
      pupils: [
        { studentId: asha.id, said: 'seen' },
        { studentId: bela.id, said: 'released', reason: '<script>alert(1)</script>' },
        { studentId: chand.id, said: 'not-seen' },
        { studentId: stranger.id, said: 'not-seen' },
      ],
    };
    const tell = () => teacher.must('POST', '/refused-entries', body);
    await Promise.all([tell(), tell()]);
    await app.settled();
    const mails = await app.mails(office.email);
    expect(mails).toMatchObject([{ subject: 'Not saved: 5th-A <b>lunch</b>, from The teacher' }]);
    expect(mails[0].text).toMatch(
      /07:30 on Wed 22 Jul.*Class not found\s+Chand: not seen\s+Bela: sent home \(<script>.*1 pupil is not/s,
    );
    expect(mails[0].text).not.toMatch(/Zoya|Asha/);
    expect(mails[0].html).not.toMatch(/<script>|<b>lunch/);
  });

  test("one about another school's pupil tells nobody, and bad input names its field", async () => {
    const other = await createSchool(app);
    const pupils = [{ studentId: (await other.addPupil()).id, said: 'absent' }];
    expect((await teacher.post('/refused-entries', { ...entry, pupils })).status).toBe(404);
    await app.settled();
    for (const { head } of [school, other]) expect(await app.mails(head.email)).toEqual([]);
    const { body } = await teacher.post('/refused-entries', {
      ...entry,
      pupils: [{ ...pupils[0], said: 'lost' }],
    });
    expect(body.errors).toMatchObject([{ field: 'pupils.0.said' }]);
  });
});

test.each([
  ['11:00', true, 1],
  ['11:00', false, 1],
  ['13:50', false, 0],
  ['13:50', true, 0],
])(
  'a home-time release at %s, by name %s, sends %i early-release mail',
  async (time, byName, count) => {
    const { pupil, parent } = await school.addFamily();
    app.clock.set(at(time));
    await takeRoll(homeTime, [sighting(pupil, 'released', { to: pupil.contactId, byName })]);
    await app.settled();
    const mails = await app.mails(parent.email);
    expect(mails.filter(({ subject }) => subject.includes('left school early'))).toHaveLength(
      count,
    );
  },
);
