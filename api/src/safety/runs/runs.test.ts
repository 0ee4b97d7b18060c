import { randomUUID } from 'node:crypto';
import { addAttendant, addBus } from '#testing/buses';
import { addBusload, endRun, pass, startRun, tick } from '#testing/runs';
import { createSchool } from '#testing/school';
import { addShift, setUpRollCalls } from '#testing/shifts';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';
import { aboardOf, standingOnRun } from '#domain/safety/run';

const app = useApp();
let school;

beforeAll(async () => {
  school = await createSchool(app);
  await setUpRollCalls(school, { rollCalls: [] });
});
beforeEach(() => app.clock.set(at('07:10')));

const standings = ({ pupils }, run) => pupils.map((pupil) => standingOnRun(run, pupil));
const stateOf = async (pupil) => (await whereIs(school.head, pupil)).state;

test('the head takes a morning run with only the published fields, and it ends only when empty', async () => {
  const { head } = school;
  const pupil = await school.addPupil();
  const bus = await head.must('POST', '/buses', { name: 'Bus 1', studentIds: [pupil.id] });
  const runId = await startRun(head, bus);
  await sight(head, pupil, 'boarded', { runId });
  expect(await stateOf(pupil)).toBe('on-bus');
  expect(await endRun(head, runId)).toMatchObject({ status: 409, body: { code: 'still-aboard' } });

  await sight(head, pupil, 'seen', { runId });
  for (const body of [{}, { emptyChecked: false }]) {
    const refused = await head.post(`/runs/${runId}/end`, body);
    expect(refused).toMatchObject({ status: 400, body: { detail: /walk to the back/ } });
  }
  expect((await endRun(head, runId)).status).toBe(200);
  expect((await endRun(head, runId)).status).toBe(200);
  expect(await stateOf(pupil)).toBe('at-school');
  expect(await startRun(head, bus)).not.toBe(runId);
});

test('another attendant takes over a run with 28 aboard, and 28 stay aboard', async () => {
  const { bus, attendant, pupils, list } = await addBusload(app, school, 28);
  const runId = await startRun(attendant, bus);
  await tick(attendant, runId, 'boarded', pupils);
  const relief = await school.addStaff('teacher');
  await school.head.must('PATCH', `/buses/${bus.id}`, { crewIds: [relief.id] });

  expect(await startRun(relief, bus, 'to-school', { id: randomUUID() })).toBe(runId);
  const [own] = (await relief.must('GET', '/bus-lists')).items;
  expect(aboardOf(runId, own.pupils)).toHaveLength(28);
  expect((await list()).runs).toMatchObject([{ id: runId, by: 'The teacher' }]);
  await relief.must('POST', `/sightings/${own.pupils[0].sightings[0].id}/void`, { reason: 'Slip' });
  expect((await endRun(relief, runId)).body.detail).toMatch(/27 children/);
});

test('a child who is not on the list is let on, and the run cannot end without her', async () => {
  const { bus, attendant } = await addBusload(app, school, 1);
  const guest = await school.addPupil({ name: 'Guest Rao' });
  const names = async () =>
    (await attendant.must('GET', '/bus-lists')).items[0].pupils.map(({ name }) => name);
  const runId = await startRun(attendant, bus, 'home');
  const release = { sightings: [sighting(guest, 'released', { runId, to: guest.contactId })] };
  expect((await attendant.post('/sightings', release)).status).toBe(403);
  expect(await names()).toEqual(['Rider 01']);

  await tick(attendant, runId, 'boarded', [guest]);
  expect(await names()).toEqual(['Guest Rao', 'Rider 01']);
  expect((await endRun(attendant, runId)).status).toBe(409);
  await attendant.must('POST', '/sightings', release);
  expect((await endRun(attendant, runId)).status).toBe(200);
});

test('the afternoon list has the riders at school, who are handed over at a stop or taken back', async () => {
  const { bus, attendant, pupils, list, told } = await addBusload(app, school, 6);
  const [met, takenBack, absent, collected, unseen, taken] = pupils;
  for (const pupil of pupils)
    await school.head.mark(pupil, pupil === absent ? 'absent' : 'present');
  await sight(school.head, collected, 'released', { to: collected.contactId });
  const bar = await school.head.must('POST', `/students/${taken.id}/bars`, { name: 'Javed Mirza' });
  app.clock.set(at('13:55'));
  const runId = await startRun(attendant, bus, 'home');
  const before = await list();
  expect(standings(before, before.runs[0]).join()).toBe(
    'waiting,waiting,absent,gone-home,waiting,waiting',
  );
  expect(before.pupils[5].custody.adults).toContainEqual(
    expect.objectContaining({ name: 'Javed Mirza', standing: 'barred' }),
  );

  await tick(attendant, runId, 'boarded', [met, takenBack, taken]);
  await tick(attendant, runId, 'not-seen', [unseen]);
  const alone = { sightings: [sighting(met, 'released', { runId, to: 'alone' })] };
  expect((await attendant.post('/sightings', alone)).body.detail).toMatch(/must be met/);
  await sight(attendant, met, 'released', { runId, to: met.contactId });
  await sight(attendant, taken, 'released', { runId, to: bar.id });
  await tick(attendant, runId, 'seen', [takenBack]);
  expect((await endRun(attendant, runId)).status).toBe(200);
  const states = await Promise.all([met, takenBack, unseen, taken].map(stateOf));
  expect(states).toEqual(['gone-home', 'at-school', 'missing', 'missing']);
  expect(await told(met)).toEqual([]);
});

test("leave that is booked for Friday shows on Friday's list, and on the list kept from Wednesday", async () => {
  const { pupils, parents, list } = await addBusload(app, school, 2, { families: 1 });
  const friday = { from: '2026-07-24', to: '2026-07-24' };
  await parents[0].must('POST', `/students/${pupils[0].id}/leave-notes`, {
    ...friday,
    reason: 'A wedding',
  });
  expect((await list()).pupils[0]).toMatchObject({ away: null, leave: [friday] });
  app.clock.set('2026-07-24T07:00:00+05:30');
  const onFriday = await list();
  for (const direction of ['to-school', 'home'])
    expect(standings(onFriday, { id: '', direction, shiftId: null })).toEqual([
      'on-leave',
      'waiting',
    ]);
  expect(JSON.stringify(onFriday)).not.toContain('wedding');
});

test('a bus runs once for each shift, with that shift’s riders, even if the first run was left open', async () => {
  const { bus, attendant, list } = await addBusload(app, school, 1);
  const classId = await school.addClass('9th', 'Z');
  const later = await school.addPupil({ name: 'Zoya Khan', classId });
  const shift = await addShift(school, [classId]);
  await school.head.must('POST', `/buses/${bus.id}/riders`, { studentIds: [later.id] });
  await startRun(attendant, bus);
  app.clock.set(at('11:40'));
  await startRun(attendant, bus);
  const both = await list();
  expect(both.runs[1].shiftId).toBe(shift.id);
  expect(both.runs.map((run) => standings(both, run))).toEqual([
    ['waiting', null],
    [null, 'waiting'],
  ]);
});

test('a whole run from a phone that is five hours wrong is handed in next morning, twice, and alarms nobody', async () => {
  const own = await createSchool(app);
  const { bus, attendant, pupils, told } = await addBusload(app, own, 3);
  const [stuck, , missed] = pupils;
  await own.head.mark(missed, 'present');
  app.clock.set('2026-07-23T07:00:00+05:30');
  const todays = await startRun(attendant, bus);

  const id = randomUUID();
  const timed = (time: string) => ({ at: at(time), sentAt: '2026-07-23T02:00:00+05:30' });
  const ticks = (kind: string, some, time: string) => ({
    sentAt: timed(time).sentAt,
    sightings: some.map((pupil) =>
      sighting(pupil, kind, { runId: id, at: at(time), byName: false }),
    ),
  });
  const queue = [
    [`/buses/${bus.id}/runs`, { id, direction: 'to-school', ...timed('02:00') }],
    ['/sightings', ticks('boarded', pupils.slice(0, 2), '02:10')],
    ['/sightings', ticks('not-seen', [missed], '02:15')],
    [`/buses/${bus.id}/delays`, { id: randomUUID(), minutes: 20, ...timed('02:20') }],
    ['/sightings', ticks('seen', [pupils[1]], '03:00')],
    [`/runs/${id}/attempts`, timed('03:01')],
    ['/sightings', ticks('seen', [stuck], '03:03')],
    [`/runs/${id}/end`, { emptyChecked: true, ...timed('03:04') }],
  ];
  for (const [path, body] of [...queue, ...queue]) await attendant.must('POST', path, body);
  await pass(app, 30);

  for (const pupil of pupils) expect(await told(pupil)).toEqual([]);
  expect((await told(own.head)).filter((subject) => /overdue|Missing/.test(subject))).toEqual([]);
  const stored = await app.db.query(
    `select date, to_char(ended_at at time zone 'Asia/Kolkata', 'HH24:MI') as ended,
       (select count(*)::int from sighting where run_id = bus_run.id) as ticks,
       (select count(*)::int from bus_delay where (bus_id, date) = (bus_run.bus_id, bus_run.date)) as delays
     from bus_run where id = any($1) order by date`,
    [[id, todays]],
  );
  expect(stored).toEqual([
    { date: '2026-07-22', ended: '08:04', ticks: 5, delays: 1 },
    { date: '2026-07-23', ended: null, ticks: 0, delays: 0 },
  ]);
});

test('two phones that each start the run with no signal end up on one list', async () => {
  const { bus, attendant, pupils, list } = await addBusload(app, school, 2);
  const relief = await addAttendant(school, bus.id);
  app.clock.set(at('08:00'));
  const [first, second] = await Promise.all([
    startRun(relief, bus, 'to-school', { id: randomUUID(), at: at('07:30') }),
    startRun(attendant, bus, 'to-school', { id: randomUUID(), at: at('07:00') }),
  ]);
  expect(second).toBe(first);
  await tick(relief, first, 'seen', pupils, { at: at('07:55') });
  await endRun(relief, first, { at: at('07:56') });
  await tick(attendant, first, 'boarded', pupils, { at: at('07:05') });
  expect(await startRun(attendant, bus, 'to-school', { id: randomUUID(), at: at('07:00') })).toBe(
    first,
  );
  const shared = await list();
  expect(shared.runs).toMatchObject([
    { startedAt: '2026-07-22T01:30:00.000Z', endedBy: 'The attendant' },
  ]);
  expect(standings(shared, shared.runs[0])).toEqual(['at-school', 'at-school']);
});

test('someone taken off the crew hands in what they did, and can then read and start nothing', async () => {
  const { bus, attendant, pupils } = await addBusload(app, school, 1);
  app.clock.set(at('07:30'));
  await school.head.must('PATCH', `/buses/${bus.id}`, { crewIds: [] });
  app.clock.set(at('09:00'));
  const runId = await startRun(attendant, bus, 'to-school', { at: at('07:00') });
  await tick(attendant, runId, 'boarded', pupils, { at: at('07:20') });
  await tick(attendant, runId, 'seen', pupils, { at: at('07:55') });
  expect((await endRun(attendant, runId, { at: at('07:56') })).status).toBe(200);

  expect((await attendant.must('GET', '/bus-lists')).items).toEqual([]);
  const refused = [
    attendant.get(`/bus-lists?busId=${bus.id}`),
    attendant.post(`/buses/${bus.id}/runs`, { direction: 'home' }),
    attendant.post(`/buses/${bus.id}/delays`, { minutes: 5 }),
    attendant.post('/sightings', { sightings: [sighting(pupils[0], 'boarded', { runId })] }),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
});

test('a run that is dated back does not keep someone on the crew past its time', async () => {
  const { bus, attendant, pupils } = await addBusload(app, school, 1);
  app.clock.set(at('07:30'));
  await school.head.must('PATCH', `/buses/${bus.id}`, { crewIds: [] });
  app.clock.set(at('13:00'));
  const runId = await startRun(attendant, bus, 'home', { at: at('07:00') });
  const releaseAt = async (time: string) => {
    const more = { runId, at: at(time), to: pupils[0].contactId };
    const sightings = [sighting(pupils[0], 'released', more)];
    return (await attendant.post('/sightings', { sightings })).status;
  };
  expect([await releaseAt('12:59'), await releaseAt('09:05')]).toEqual([404, 404]);
  expect(await releaseAt('08:55')).toBe(201);
});

test("an attendant sees only their own bus, today, and yesterday's open run blocks nothing", async () => {
  const { bus, attendant, pupils, watched } = await addBusload(app, school, 1);
  const other = await addBus(school);
  const theirs = await startRun(school.head, other);
  const old = await startRun(attendant, bus, 'home');
  await tick(attendant, old, 'boarded', pupils);
  const board = (runId: string) =>
    attendant.post('/sightings', { sightings: [sighting(pupils[0], 'boarded', { runId })] });
  expect((await board(theirs)).body.detail).toBe('sightings.0.runId is not a run of your bus');
  expect((await attendant.get(`/bus-lists?busId=${other.id}`)).status).toBe(404);

  app.clock.set('2026-07-23T07:00:00+05:30');
  expect((await attendant.must('GET', '/bus-lists')).items).toMatchObject([
    { id: bus.id, runs: [], pupils: [{ sightings: [] }] },
  ]);
  expect((await board(old)).body.detail).toMatch(/a run of an earlier day/);
  expect((await watched()).runs).toMatchObject([{ id: old, aboard: [{ name: 'Rider 01' }] }]);
  expect((await endRun(school.head, old)).status).toBe(409);
  await pass(app, 20);
  expect(await stateOf(pupils[0])).toBe('not-arrived');

  await board(await startRun(attendant, bus));
  expect((await endRun(school.head, old)).status).toBe(200);
  expect((await watched()).runs).toMatchObject([{ date: '2026-07-23', aboard: [{}] }]);
});

test('bad input is refused by name', async () => {
  const [bus, other] = [await addBus(school), await addBus(school)];
  const id = await startRun(school.head, other);
  const detail = async (path: string, body) =>
    (await school.head.post(`/buses/${bus.id}/${path}`, body)).body.detail;
  for (const minutes of [0, 61, 1.5, '20'])
    expect(await detail('delays', { minutes })).toBe('minutes must be a whole number from 1 to 60');
  expect(await detail('runs', { direction: 'up' })).toBe(
    'direction must be one of to-school, home',
  );
  expect(await detail('runs', { direction: 'home', id })).toBe('id is the id of another run');
});
