import { at, whereIs } from '#testing/sightings';
import { tripScene } from '#testing/trip-scene';
import { addTrip, countOf, countTrip } from '#testing/trips';
import { useApp } from '#testing/use-app';

const app = useApp();
const RETURN = { isReturn: true };
const tomorrow = (time: string) => `2026-07-23T${time}:00+05:30`;

async function setUp() {
  app.clock.set(at('10:00'));
  const scene = await tripScene(app);
  const { school, leader, office, addPupils, subjects } = scene;
  const pupils = await addPupils('Asha Rao', 'Bela Sen');
  const trip = await addTrip(app, school, leader, pupils, { asksConsent: false });
  async function told(pattern: RegExp) {
    const counts = [];
    for (const who of [leader, office, school.head])
      counts.push((await subjects(who, pattern)).length);
    return counts;
  }
  return { ...scene, pupils, trip, told };
}

test('a trip is chased when it is not counted out, and until its last child is counted back', async () => {
  const { office, leader, pupils, trip, reach, told, subjects, read } = await setUp();
  await reach('10:14');
  expect(await told(/nobody has been counted/)).toEqual([0, 0, 0]);
  await reach('10:16');
  expect(await told(/nobody has been counted/)).toEqual([1, 1, 0]);
  await countTrip(leader, trip, pupils);

  await reach('14:29');
  expect(await told(/not back/)).toEqual([0, 0, 0]);
  await reach('14:31');
  expect(await told(/not back: 2 pupils/)).toEqual([1, 1, 0]);
  await office.must('PATCH', `/trips/${trip.id}`, { returnsAt: '16:00' });
  await reach('16:29');
  expect(await told(/not back/)).toEqual([1, 1, 0]);
  await countTrip(leader, trip, [pupils[0]], 'seen', RETURN);
  await reach('17:01');
  expect(await told(/not back: 1 pupil/)).toEqual([1, 1, 1]);

  app.clock.set(tomorrow('09:00'));
  expect(await told(/not back: 1 pupil/)).toEqual([2, 2, 2]);
  expect((await office.must('GET', '/trips')).items).toMatchObject([
    { id: trip.id, state: 'overdue' },
  ]);
  expect((await read(trip)).items.map(({ guardians }) => guardians.length)).toEqual([0, 1]);
  expect(await subjects(pupils[1], /./)).toEqual([]);

  await countTrip(leader, trip, [pupils[1]], 'released', { ...RETURN, to: 'met' });
  expect((await office.must('GET', '/trips')).items).toEqual([]);
  // That was about yesterday, so it says nothing of where she is today.
  expect((await whereIs(office, pupils[1])).state).toBe('not-arrived');
  app.clock.set(tomorrow('23:00'));
  expect(await told(/not back: 1 pupil/)).toEqual([2, 2, 2]);
  expect(await subjects(pupils[1], /./)).toEqual([]);
});

test('a phone that is found next morning, its clock wrong, hands in the whole trip and alarms nobody', async () => {
  const { leader, pupils, trip, told, subjects, read } = await setUp();
  app.clock.set(tomorrow('07:00'));
  await app.settled();
  // Its clock is three hours fast, and it sends the newest first.
  const back = countOf(trip, pupils, 'seen', { ...RETURN, at: tomorrow('03:30') });
  const out = countOf(trip, pupils, 'seen', { at: at('13:00') });
  await leader.must('POST', '/sightings', {
    sentAt: tomorrow('10:00'),
    sightings: [...back.sightings, ...out.sightings],
  });
  app.clock.advance(600);
  expect(await told(/zoo is not back|Missing/)).toEqual([0, 0, 0]);
  expect(await subjects(pupils[0], /./)).toEqual([]);
  expect(await read(trip)).toMatchObject({
    state: 'back',
    counts: [{ seen: 2 }, { isReturn: true }],
  });
  const marks = await app.db.query('select date, status from mark where student_id = $1', [
    pupils[0].id,
  ]);
  expect(marks).toEqual([{ date: '2026-07-22', status: 'on-duty' }]);
});
