import { addShift, setUpRollCalls } from '#testing/shifts';
import { at, sighting, whereIs } from '#testing/sightings';
import { tripScene } from '#testing/trip-scene';
import { addTrip, countOf, countTrip } from '#testing/trips';
import { useApp } from '#testing/use-app';

const app = useApp();
const TODAY = '2026-07-22';
const RETURN = { isReturn: true };
const BY_NAME = { byName: true };
let school, office, leader, newClass, addPupils, read, column, reach, subjects, lunch;

beforeAll(async () => {
  app.clock.set(at('09:00'));
  ({ school, office, leader, newClass, addPupils, read, column, reach, subjects } =
    await tripScene(app));
  ({ lunch } = await setUpRollCalls(school));
});
beforeEach(() => app.clock.set(at('10:00')));

const plan = (pupils, more = {}) =>
  addTrip(app, school, leader, pupils, { asksConsent: false, ...more });
const stateOf = async (pupil) => (await whereIs(office, pupil)).state;
const register = (pupils, status, more = {}) =>
  office.put(`/classes/${pupils[0].classId}/registers/${TODAY}`, {
    marks: pupils.map(({ id }) => ({ studentId: id, status })),
    ...more,
  });
async function dayOf(pupil, date = TODAY) {
  await app.settled();
  const [row] = await app.db.query(
    `select (select status from mark where (student_id, date, side) = ($1, $2, 'school')) as mark,
       (select kind from issue where student_id = $1 and not accounted_for) as issue,
       exists (select from mark_dispute where student_id = $1 and settled_at is null) as is_disputed`,
    [pupil.id, date],
  );
  return row;
}
const CALM = { mark: 'on-duty', issue: null, isDisputed: false };

async function leftForSchool() {
  const { pupil, parent } = await school.addFamily({ classId: await newClass() });
  await parent.mark(pupil, 'present');
  return { pupil, parent, trip: await plan([pupil]) };
}

test('only the count puts a child on the trip, and anyone uncounted stays on the class roll', async () => {
  const pupils = await addPupils('Asha Rao', 'Bela Sen');
  const [going, staying] = pupils;
  const trip = await plan(pupils);
  await register(pupils, 'present');
  expect(await stateOf(going)).toBe('at-school');
  const listedFor = async () =>
    (await office.must('GET', `/classes/${going.classId}/registers/${TODAY}`)).items.map(
      (row) => row.trip,
    );
  expect(await listedFor()).toEqual(['The zoo', 'The zoo']);

  const count = countOf(trip, [going]);
  await leader.must('POST', '/sightings', count);
  expect(await leader.must('POST', '/sightings', count)).toEqual({ saved: 0, unchanged: 1 });
  expect([await stateOf(going), await stateOf(staying)]).toEqual(['on-trip', 'at-school']);
  expect([await dayOf(going), (await dayOf(staying)).mark]).toEqual([CALM, 'present']);
  const { items } = await office.must('GET', `/classes/${going.classId}/roll`);
  expect(items.map(({ standing }) => standing === 'expected')).toEqual([false, true]);

  expect(await listedFor()).toEqual([null, null]);

  // A roll from a phone that has not heard of the trip.
  const roll = { classId: going.classId, rollCallId: lunch };
  await office.must('POST', '/sightings', { roll, sightings: [sighting(going, 'not-seen')] });
  expect([await stateOf(going), await dayOf(going)]).toEqual(['on-trip', CALM]);
  expect(await read(trip)).toMatchObject({
    state: 'out',
    counts: [{ by: 'The teacher', seen: 1, notSeen: 0, isReturn: false }],
  });
});

describe('the count and the register, in either order', () => {
  test.each(['present', 'absent'])(
    'a register that says %s after the count gives way to it',
    async (status) => {
      const { pupil, parent, trip } = await leftForSchool();
      const other = await school.addPupil({ classId: pupil.classId });
      await countTrip(leader, trip, [pupil]);
      expect((await register([pupil, other], status)).status).toBe(200);
      expect([await dayOf(pupil), await stateOf(pupil)]).toEqual([CALM, 'on-trip']);
      expect((await dayOf(other)).mark).toBe(status);
      expect(await subjects(parent, /./)).toEqual([]);
    },
  );

  test('a count that waited on a phone replaces the absence that was marked meanwhile', async () => {
    const [pupil] = await addPupils('Asha Rao');
    const trip = await plan([pupil]);
    await register([pupil], 'absent');
    expect((await dayOf(pupil)).issue).toBe('unexplained');
    await countTrip(leader, trip, [pupil], 'seen', { at: at('09:30') });
    expect(await dayOf(pupil)).toEqual(CALM);
  });

  test('a default tick ends no search: the leader is asked, and her answer by name does', async () => {
    const { pupil, trip } = await leftForSchool();
    await register([pupil], 'absent');
    await app.settled();
    await countTrip(leader, trip, [pupil], 'seen', { at: at('09:30') });
    expect(await dayOf(pupil)).toMatchObject({ mark: 'absent', issue: 'missing' });
    await app.mailTo(leader.email, /Missing on The zoo: Asha Rao/);
    expect(await column(trip, 'standing')).toEqual({ 'Asha Rao': 'missing' });
    await countTrip(leader, trip, [pupil], 'seen', BY_NAME);
    expect([await dayOf(pupil), await stateOf(pupil)]).toEqual([CALM, 'on-trip']);
  });

  test('an empty seat from before a default tick, or from after the return, is still looked into', async () => {
    const [before, after] = await addPupils('Asha Rao', 'Bela Sen');
    const trip = await plan([before, after]);
    await countTrip(leader, trip, [before, after], 'seen', { at: at('09:30') });
    await countTrip(leader, trip, [after], 'seen', { ...RETURN, at: at('09:50') });
    const waited = { takenOnTheDay: true, takenAt: at('09:10'), sentAt: at('10:00') };
    expect((await register([before], 'absent', waited)).status).toBe(409);
    expect((await register([after], 'absent')).status).toBe(409);
    expect([(await dayOf(before)).isDisputed, (await dayOf(after)).isDisputed]).toEqual([
      true,
      true,
    ]);
  });

  test('voiding a count takes its mark back', async () => {
    const [marked, unmarked] = await addPupils('Asha Rao', 'Bela Sen');
    const trip = await plan([marked, unmarked]);
    await register([marked], 'late');
    const count = countOf(trip, [marked, unmarked]);
    await leader.must('POST', '/sightings', count);
    for (const { id } of count.sightings)
      await leader.must('POST', `/sightings/${id}/void`, { reason: 'The wrong list' });
    expect([(await dayOf(marked)).mark, (await dayOf(unmarked)).mark]).toEqual(['late', null]);
    expect([await stateOf(marked), await stateOf(unmarked)]).toEqual(['at-school', 'not-arrived']);
    expect((await read(trip)).state).toBe('planned');
  });
});

test('not seen at a later count is a search, which the leader answers, and she stays on the trip', async () => {
  const [pupil, other] = await addPupils('Charu Das', 'Bela Sen');
  const trip = await plan([pupil, other]);
  await countTrip(leader, trip, [pupil, other]);
  await countTrip(office, trip, [pupil], 'not-seen');
  await app.mailTo(leader.email, /Missing on The zoo: Charu Das/);
  const [issue] = await leader.issuesOf(pupil);
  expect(issue).toMatchObject({ kind: 'missing', cause: 'roll', held: true });
  expect(await subjects(pupil, /./)).toEqual([]);
  await countTrip(leader, trip, [pupil, other]);
  await reach('10:06');
  await app.mailTo(pupil.email, /^Missing/);

  await leader.must('POST', `/issues/${issue.id}/replies`, { answer: 'found' });
  expect([await stateOf(pupil), await dayOf(pupil)]).toEqual(['on-trip', CALM]);
  expect(await column(trip, 'standing')).toEqual({ 'Bela Sen': 'out', 'Charu Das': 'out' });
});

test('on the way a child goes only to a named, permitted adult, and a barred one opens a search', async () => {
  const [pupil, taken] = await addPupils('Asha Rao', 'Bela Sen');
  const bar = await office.must('POST', `/students/${taken.id}/bars`, { name: 'Javed Mirza' });
  await office.must('PATCH', `/students/${pupil.id}/safety`, { wayHome: 'alone' });
  const trip = await plan([pupil, taken]);
  await countTrip(leader, trip, [pupil, taken]);
  for (const to of ['met', 'alone', taken.contactId]) {
    const { body } = await leader.post(
      '/sightings',
      countOf(trip, [pupil], 'released', { ...BY_NAME, to }),
    );
    expect(body.errors).toMatchObject([{ field: 'sightings.0.to' }]);
  }
  await countTrip(leader, trip, [pupil], 'released', { ...BY_NAME, to: pupil.contactId });
  expect(await subjects(pupil, /left .*early/)).toHaveLength(1);
  await countTrip(leader, trip, [taken], 'released', { ...BY_NAME, to: bar.id });
  await app.mailTo(taken.email, /^Missing/);
  await countTrip(office, trip, [pupil, taken], 'seen', RETURN);
  expect(await column(trip, 'standing')).toEqual({
    'Asha Rao': 'handed-over',
    'Bela Sen': 'missing',
  });
});

test('on a closed day nobody is marked, and the return hands over all but a child with a bar', async () => {
  const pupils = await addPupils('Asha Rao', 'Bela Sen', 'Charu Das');
  const [met, barred, staying] = pupils;
  await office.must('POST', '/calendar/closures', {
    name: 'Rain',
    from: TODAY,
    to: TODAY,
    classIds: [met.classId],
  });
  await office.must('POST', `/students/${barred.id}/bars`, { name: 'Javed Mirza' });
  const trip = await plan(pupils);
  await countTrip(leader, trip, pupils);
  expect([await stateOf(met), (await dayOf(met)).mark]).toEqual(['on-trip', null]);

  const home = { ...RETURN, to: 'met' };
  expect((await leader.post('/sightings', countOf(trip, [barred], 'released', home))).status).toBe(
    400,
  );
  await countTrip(leader, trip, [met], 'released', home);
  await countTrip(leader, trip, [staying], 'seen', RETURN);
  expect((await read(trip)).state).toBe('out');
  await countTrip(leader, trip, [barred], 'released', {
    ...RETURN,
    ...BY_NAME,
    to: barred.contactId,
  });
  expect(await read(trip)).toMatchObject({
    state: 'back',
    standings: { back: 1, 'handed-over': 2 },
  });
  expect([await stateOf(met), await stateOf(staying)]).toEqual(['gone-home', 'at-school']);
  expect(await subjects(met, /early/)).toEqual([]);
});

test("a trip that leaves after the shift's end changes no mark", async () => {
  const [pupil] = await addPupils('Asha Rao');
  await addShift(school, [pupil.classId], {
    name: 'Dawn',
    bellTime: '06:00',
    endTime: '09:30',
    rollCalls: [],
  });
  await register([pupil], 'leave');
  await countTrip(leader, await plan([pupil]), [pupil], 'seen', BY_NAME);
  expect([await stateOf(pupil), (await dayOf(pupil)).mark]).toEqual(['on-trip', 'leave']);
});

test('a count is refused from anyone else, for anyone else, and before the day', async () => {
  const [pupil, unlisted] = await addPupils('Asha Rao', 'Bela Sen');
  const teacher = await school.addStaff('teacher', { classId: pupil.classId });
  const [trip, later] = [await plan([pupil]), await plan([pupil], { date: '2026-07-23' })];
  for (const [who, count, field] of [
    [teacher, countOf(trip, [pupil]), 'tripId'],
    [leader, countOf({ id: crypto.randomUUID() }, [pupil]), 'tripId'],
    [leader, countOf(later, [pupil]), 'tripId'],
    [leader, countOf(trip, [unlisted]), 'studentId'],
    [leader, countOf({}, [pupil], 'seen', RETURN), 'isReturn'],
  ]) {
    expect((await who.post('/sightings', count)).body.errors).toMatchObject([
      { field: `sightings.0.${field}` },
    ]);
  }
  expect(await stateOf(pupil)).toBe('not-arrived');
});

test('a phone that missed a change of list, leader and plan loses nothing, and the office is told', async () => {
  const [pupil] = await addPupils('Devi Nair');
  const trip = await plan([pupil], { asksConsent: true });
  await office.must('PATCH', `/trips/${trip.id}`, { remove: [pupil.id], leaderId: school.head.id });
  await office.must('POST', `/trips/${trip.id}/cancel`);
  expect((await leader.post('/sightings', countOf(trip, [pupil]))).status).toBe(404);
  await countTrip(leader, trip, [pupil], 'seen', { at: at('09:55') });
  expect(await read(trip, office)).toMatchObject({ state: 'out', items: [{ standing: 'out' }] });
  await app.mailTo(office.email, /On The zoo without consent: Devi Nair/);
  expect((await leader.get(`/trips/${trip.id}`)).status).toBe(404);
});
