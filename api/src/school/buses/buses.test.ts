import { randomUUID } from 'node:crypto';
import { addBus } from '#testing/buses';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head;
beforeAll(async () => {
  school = await createSchool(app);
  head = school.head;
});

/** Each way as "bus, stop". */
async function ridesOf(pupil, who = head) {
  const { toSchool, home } = await who.must('GET', `/students/${pupil.id}/bus`);
  return [toSchool, home].map((ride) => ride && `${ride.bus}, ${ride.stop}`);
}
const refusalOf = ({ status, body }) => [status, body.errors?.[0].field];
const current = async ({ id }) =>
  (await head.must('GET', '/buses')).items.find((bus) => bus.id === id);

test('a rider goes both ways unless told otherwise, and her parent sees the bus and the stop', async () => {
  const { pupil, parent } = await school.addFamily();
  const { hasBuses } = await parent.must('GET', `/students/${pupil.id}/bus`);
  expect([hasBuses, await ridesOf(pupil)]).toEqual([false, [null, null]]);

  const ten = await addBus(school, {
    name: 'Bus 10',
    stops: ['Fort', 'Lake'],
    studentIds: [pupil.id],
  });
  const two = await addBus(school, { name: 'Bus 2', usualMinutes: 45 });
  expect((await head.must('GET', '/buses')).items).toMatchObject([
    { name: 'Bus 2', usualMinutes: 45, riders: 0 },
    { name: 'Bus 10', usualMinutes: 90, riders: 1, stops: [{ name: 'Fort' }, { name: 'Lake' }] },
  ]);
  const seat = (bus, more = {}) =>
    head.must('POST', `/buses/${bus.id}/riders`, { studentIds: [pupil.id, pupil.id], ...more });
  await seat(ten, { stopId: ten.stops[1].id });
  await seat(ten);
  expect(await ridesOf(pupil, parent)).toEqual(['Bus 10, Lake', 'Bus 10, Lake']);
  expect((await parent.must('GET', `/students/${pupil.id}`)).ridesBus).toBe(true);

  await seat(two, { directions: ['home'] });
  expect(await ridesOf(pupil)).toEqual(['Bus 10, Lake', 'Bus 2, null']);
  await head.must('POST', `/buses/${ten.id}/riders/removal`, { studentIds: [pupil.id] });
  expect(await ridesOf(pupil)).toEqual([null, 'Bus 2, null']);
  await head.must('PATCH', `/students/${pupil.id}/bus`, {
    toSchool: { busId: two.id },
    home: null,
  });
  expect(await ridesOf(pupil)).toEqual(['Bus 2, null', null]);
});

test('stops keep their riders when renamed or moved, and leave them on the bus when dropped', async () => {
  const pupil = await school.addPupil();
  const bus = await addBus(school, { name: 'Red', stops: ['Fort', 'Lake'] });
  const [, lake] = bus.stops;
  await head.must('POST', `/buses/${bus.id}/riders`, { studentIds: [pupil.id], stopId: lake.id });
  const save = (stops) => head.must('PATCH', `/buses/${bus.id}`, { stops });

  const { stops } = await save([{ name: 'Mill' }, { id: lake.id, name: 'Fort' }, { name: 'Lake' }]);
  expect(stops.map(({ name }) => name)).toEqual(['Mill', 'Fort', 'Lake']);
  await save([{ name: 'fort' }]);
  expect(await ridesOf(pupil)).toEqual(['Red, fort', 'Red, fort']);
  await save([]);
  expect(await ridesOf(pupil)).toEqual(['Red, null', 'Red, null']);
});

test("bad input names its field and changes nothing, and another school's ids are unknown", async () => {
  const other = await createSchool(app);
  const [stranger, theirs] = [await other.addPupil(), await addBus(other, { stops: ['Fort'] })];
  const leaver = await school.addPupil({ lastDay: '2026-07-01' });
  const pupil = await school.addPupil();
  const bus = await addBus(school, { name: 'Green' });
  const before = await head.must('GET', '/buses');
  const add = (more) => head.post('/buses', { name: 'New', ...more });
  const stopId = theirs.stops[0].id;
  expect(
    [
      await add({ name: ' green ' }),
      await add({ name: '' }),
      await add({ usualMinutes: 0 }),
      await add({ stops: ['Fort', 'FORT'] }),
      await add({ crewIds: [other.head.id] }),
      await add({ studentIds: [stranger.id] }),
      await add({ studentIds: [leaver.id] }),
      await head.patch(`/buses/${bus.id}`, { stops: [{ id: stopId, name: 'Mine' }] }),
      await head.post(`/buses/${bus.id}/riders`, { studentIds: [pupil.id], stopId }),
      await head.patch(`/students/${pupil.id}/bus`, {
        toSchool: { busId: bus.id },
        home: { busId: theirs.id },
      }),
      await head.post('/notices', { text: 'Hello', busId: theirs.id }),
    ].map(refusalOf),
  ).toEqual([
    [409, 'name'],
    [400, 'name'],
    [400, 'usualMinutes'],
    [409, 'stops'],
    [404, 'crewIds'],
    [404, 'studentIds'],
    [422, 'studentIds'],
    [404, 'stops'],
    [404, 'stopId'],
    [404, 'home.busId'],
    [404, 'busId'],
  ]);
  expect((await head.get(`/bus-riders?busId=${theirs.id}`)).status).toBe(404);
  expect(await head.must('GET', '/buses')).toEqual(before);
});

test('a bus is not removed while a run is open, and afterwards frees its riders and its name', async () => {
  const pupil = await school.addPupil();
  const bus = await addBus(school, { name: 'Blue', studentIds: [pupil.id] });
  const run = await head.must('POST', `/buses/${bus.id}/runs`, {
    id: randomUUID(),
    direction: 'to-school',
  });
  expect((await head.send('DELETE', `/buses/${bus.id}`)).body.code).toBe('in-use');
  await head.must('POST', `/runs/${run.id}/end`, { emptyChecked: true });
  await head.must('DELETE', `/buses/${bus.id}`);
  expect([await current(bus), await ridesOf(pupil)]).toEqual([undefined, [null, null]]);
  await addBus(school, { name: 'Blue' });
});

test('a rider keeps her bus in another class, and is off its lists and notices once she has left', async () => {
  const [moved, leaver] = [await school.addPupil(), await school.addPupil()];
  await school.addPupil();
  const bus = await addBus(school, { name: 'Gold', studentIds: [moved.id, leaver.id] });
  const classId = await school.addClass('6th', 'A');
  await head.must('POST', `/students/${moved.id}/transfer`, { classId, from: app.today() });
  await head.must('POST', `/students/${leaver.id}/withdraw`, { lastDay: '2026-07-21' });

  expect((await head.must('GET', `/bus-riders?busId=${bus.id}`)).items).toMatchObject([
    { studentId: moved.id, className: '6th-A' },
  ]);
  expect([(await current(bus)).riders, await ridesOf(leaver)]).toEqual([1, [null, null]]);
  const { id } = await head.must('POST', '/notices', { text: 'A new driver', busId: bus.id });
  expect(await head.must('GET', `/notices/${id}`)).toMatchObject({ audience: 'Gold', families: 1 });
  await app.mailTo(moved.email, /A new driver|Neem Tree/);
});
