import { addBus } from '#testing/buses';
import { schoolAtHomeTime } from '#testing/closing';
import { at, sight, sighting } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();
beforeAll(() => app.clock.slowDown(10));

/** Six riders of one bus, who are on the home-time roll at that time. */
async function riders(time = '14:00') {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela', 'Chetan', 'Dev', 'Esha', 'Farid']);
  const { head, pupils } = day;
  const bus = await addBus(day.school, { name: 'Bus 4', studentIds: pupils.map(({ id }) => id) });
  await day.pass(time);
  await day.takeRoll({ kept: pupils });
  const tick = (some, kind: string, more: (pupil) => object) =>
    head.must('POST', '/sightings', {
      sightings: some.map((pupil) => sighting(pupil, kind, more(pupil))),
    });
  /** Starts a run and ticks those pupils on, now or at an earlier time. */
  async function load(some, earlier?: string) {
    const when = { at: earlier && at(earlier) };
    const run = await head.must('POST', `/buses/${bus.id}/runs`, { direction: 'home', ...when });
    await tick(some, 'boarded', () => ({ runId: run.id, ...when }));
    return run.id;
  }
  const drop = (some, runId: string) =>
    tick(some, 'released', ({ contactId }) => ({ runId, to: contactId, byName: true }));
  return { ...day, bus, load, drop };
}

test('a rider whom a working phone did not tick on is missing after an hour, even if she tapped out', async () => {
  const day = await riders();
  await day.pass('14:05');
  await sight(day.office, day.pupils[1], 'gate-out');
  await day.load(day.pupils.slice(2));
  await day.pass('14:30', '14:45', '14:59');
  expect((await day.page()).counts).toEqual({ 'on-bus': 4, 'missed-bus': 2 });
  expect([await day.chases(), await day.alarmed()]).toEqual([
    ['The office: waiting: Asha, Bela', 'The head: waiting: Asha, Bela'],
    [],
  ]);
  await day.pass('15:00');
  expect(await day.alarmed()).toEqual(['Asha', 'Bela']);
});

test('a dead phone alarms staff and no family, until its list shows who was left behind', async () => {
  const day = await riders();
  await day.pass('14:30', '14:45', '16:00');
  await app.mailTo(day.office.email, /^Riders not ticked on \(6\): Bus 4/);
  expect(await day.chases()).toHaveLength(2);
  // The list comes in two requests, and the first alone would leave two children behind.
  await day.load(day.pupils.slice(2), '14:05');
  await day.pass('16:01');
  await day.load([day.pupils[1]], '14:06');
  expect(await day.alarmed()).toEqual([]);
  await day.pass('16:04');
  expect(await day.alarmed()).toEqual(['Asha']);
});

test('riders who wait for a second round alarm no family, and their hour starts with that round', async () => {
  const day = await riders();
  const first = day.pupils.slice(0, 2);
  await day.pass('14:05');
  const runId = await day.load(first);
  await day.pass('14:30');
  await day.drop(first, runId);
  await day.head.must('POST', `/runs/${runId}/end`, { emptyChecked: true });
  await day.pass('15:10');
  expect((await day.page()).counts).toEqual({ released: 2, 'awaits-bus': 4 });
  await day.load(day.pupils.slice(2, 5));
  await day.pass('15:13', '15:54');
  expect(await day.alarmed()).toEqual([]);
  await day.pass('15:56');
  expect(await day.alarmed()).toEqual(['Farid']);
});

test('nobody is chased about a bus that is declared late, or is still loading', async () => {
  const day = await riders();
  await day.head.must('POST', `/buses/${day.bus.id}/delays`, { minutes: 55, direction: 'home' });
  await day.pass('14:30', '14:55');
  await day.load(day.pupils.slice(1));
  await day.pass('15:05');
  await day.load([day.pupils[0]]);
  await day.pass('15:30');
  expect([await day.chases(), await day.alarmed()]).toEqual([[], []]);
});

test('after an early dismissal, the hour starts when the bus has gone', async () => {
  const day = await riders('11:00');
  await day.pass('11:10');
  await day.load(day.pupils.slice(1));
  await day.pass('11:41', '12:09');
  expect(await day.alarmed()).toEqual([]);
  await day.pass('12:11');
  expect(await day.alarmed()).toEqual(['Asha']);
});

test('a rider who is kept at school stays back, and handovers after the signature are counted', async () => {
  const day = await riders();
  const [asha, ...others] = day.pupils;
  await day.pass('14:05');
  const runId = await day.load(others);
  await sight(day.head, asha, 'seen', { runId, byName: false });
  expect((await day.sign()).body.signature.counts).toEqual({ 'on-bus': 5, 'stays-back': 1 });
  await day.pass('14:30', '15:05');
  await day.drop(others, runId);
  expect((await day.page()).signature).toMatchObject({ later: [], laterAtStops: 5 });
  expect([await day.chases(), await day.alarmed()]).toEqual([[], []]);
});

test('a few riders are missing after an hour, even if their bus has sent nothing', async () => {
  const day = await riders();
  await day.load(day.pupils.slice(2), '11:00');
  await day.pass('14:30', '14:59');
  expect((await day.page()).counts).toEqual({ 'on-bus': 4, 'awaits-bus': 2 });
  expect([await day.chases(), await day.alarmed()]).toEqual([
    ['The office: waiting: Asha, Bela', 'The head: waiting: Asha, Bela'],
    [],
  ]);
  await day.pass('15:00');
  expect(await day.alarmed()).toEqual(['Asha', 'Bela']);
});
