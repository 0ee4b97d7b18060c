import { randomUUID } from 'node:crypto';
import { addBusload, endRun, pass, startRun, tick } from '#testing/runs';
import { createSchool } from '#testing/school';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();

/** A run that started at 07:00, with everyone aboard. It is now 07:50. */
async function underWay(size: number, direction = 'to-school') {
  app.clock.set(at('07:00'));
  const school = await createSchool(app);
  const office = await school.addStaff('office');
  const load = await addBusload(app, school, size, { name: 'Bus 4' });
  const runId = await startRun(load.attendant, load.bus, direction);
  await tick(load.attendant, runId, 'boarded', load.pupils);
  await pass(app, 50);
  const about = async (who, pattern = /Bus 4|^Missing/) =>
    (await load.told(who)).filter((subject) => pattern.test(subject));
  return { ...load, head: school.head, office, runId, about };
}

describe('a refused end', () => {
  test('tells staff at once, and the family after 15 minutes, whatever the register says', async () => {
    const { attendant, pupils, runId, head, office, about } = await underWay(2);
    const [asleep, off] = pupils;
    await tick(attendant, runId, 'seen', [off]);
    await endRun(attendant, runId);
    for (const who of [attendant, office, head])
      expect(await about(who)).toEqual([expect.stringMatching(/^Still aboard Bus 4: Rider 01/)]);
    await head.mark(asleep, 'present');
    await pass(app, 10);
    await endRun(attendant, runId);
    await pass(app, 4);
    expect(await about(asleep)).toEqual([]);
    expect(await about(office)).toHaveLength(1);

    await pass(app, 1);
    expect(await about(asleep)).toEqual([expect.stringMatching(/^Missing: Rider 01/)]);
    expect(await head.issuesOf(asleep)).toMatchObject([{ cause: 'bus', held: false }]);
    expect(await about(off)).toEqual([]);
    await sight(attendant, asleep, 'seen', { runId });
    expect(await head.issuesOf(asleep)).toMatchObject([{ accountedFor: true }]);
    expect((await endRun(attendant, runId)).status).toBe(200);
  });

  test('comes to nothing if her teacher answers for her by name, and staff hear so', async () => {
    const { attendant, pupils, runId, head, office, about } = await underWay(1);
    await endRun(attendant, runId);
    await app.settled();
    await sight(head, pupils[0], 'seen');
    await pass(app, 20);
    expect(await head.issuesOf(pupils[0])).toEqual([]);
    expect((await about(office)).at(-1)).toBe('Nobody is left aboard Bus 4');
    expect((await endRun(attendant, runId)).status).toBe(200);
  });

  test('that was a slip is taken back, also when it is sent again', async () => {
    const { attendant, pupils, runId, head, office, about, watched } = await underWay(2, 'home');
    await endRun(attendant, runId);
    await pass(app, 1);
    await attendant.must('POST', `/runs/${runId}/resume`, {});
    await attendant.must('POST', `/runs/${runId}/attempts`, { at: at('07:50') });
    await pass(app, 20);
    expect(await head.issuesOf(pupils[0])).toEqual([]);
    expect((await about(office)).at(-1)).toBe('Bus 4 is still on its way');
    expect((await watched()).runs).toMatchObject([{ triedAt: null, alarmAt: null }]);
  });

  test.each([
    ['07:40', 4],
    ['07:20', 0],
  ])('made with no signal at %s counts from then', async (time, quietMinutes) => {
    const { attendant, pupils, runId, office, about } = await underWay(1);
    await attendant.must('POST', `/runs/${runId}/attempts`, { at: at(time) });
    expect(await about(office)).toEqual([expect.stringMatching(/^Still aboard/)]);
    await pass(app, quietMinutes);
    expect(await about(pupils[0])).toEqual([]);
    await pass(app, 1);
    expect(await about(pupils[0])).toEqual([expect.stringMatching(/^Missing/)]);
  });

  test('of a bus that nobody ticked off alarms only for the child whom no register has', async () => {
    const { attendant, pupils, runId, head } = await underWay(5);
    await endRun(attendant, runId);
    for (const pupil of pupils.slice(1)) await head.mark(pupil, 'present');
    await pass(app, 15);
    expect((await head.must('GET', '/issues')).items).toMatchObject([{ studentId: pupils[0].id }]);
  });
});

test('a boarding that arrives after the end goes to staff only, and one made after it reopens the run', async () => {
  const { attendant, pupils, runId, office, head, about, watched } = await underWay(1);
  await tick(attendant, runId, 'seen', pupils, { at: at('07:20') });
  await endRun(attendant, runId);
  await tick(attendant, runId, 'boarded', pupils, { at: at('07:30') });
  await pass(app, 30);
  expect(await about(office)).toEqual([expect.stringMatching(/^Still aboard/)]);
  expect(await head.issuesOf(pupils[0])).toEqual([]);
  expect((await watched()).runs).toMatchObject([{ endedBy: 'The attendant', aboard: [{}] }]);

  await tick(attendant, runId, 'boarded', pupils);
  await app.settled();
  expect((await watched()).runs).toMatchObject([{ endedAt: null }]);
});

test('a clock that jumps five hours while work waits leaves aboard only the child who is', async () => {
  const { attendant, pupils, runId, head } = await underWay(2, 'home');
  const [asleep, home] = pupils;
  const timed = { at: at('02:45'), sentAt: at('07:50') };
  await attendant.must('POST', '/sightings', {
    sentAt: timed.sentAt,
    sightings: [sighting(home, 'released', { runId, to: home.contactId, at: timed.at })],
  });
  await attendant.must('POST', `/runs/${runId}/attempts`, timed);
  await pass(app, 15);
  expect((await whereIs(head, home)).state).toBe('gone-home');
  expect((await head.must('GET', '/issues')).items).toMatchObject([{ studentId: asleep.id }]);
});

test('a handover to an adult who is off the list since is kept, unless a bar may be why', async () => {
  const { attendant, pupils, runId, head, office, about } = await underWay(3, 'home');
  const [plain, taken, guarded] = pupils;
  await head.must('POST', `/students/${taken.id}/bars`, { name: 'Meera Sen' });
  await head.must('POST', `/students/${guarded.id}/bars`, { name: 'M. Sen' });
  const handOver = async (pupil, more = {}) => {
    const fields = { runId, to: randomUUID(), toName: 'Meera Sen', ...more };
    return (
      await attendant.post('/sightings', { sightings: [sighting(pupil, 'released', fields)] })
    ).status;
  };
  expect(await handOver(plain, { toName: undefined })).toBe(400);
  expect(await handOver(plain)).toBe(201);
  expect(await about(office)).toEqual([expect.stringMatching(/^Check who collected Rider 01/)]);
  expect([await handOver(taken), await handOver(guarded)]).toEqual([201, 400]);
  const states = await Promise.all(pupils.map(async (each) => (await whereIs(head, each)).state));
  expect(states).toEqual(['gone-home', 'missing', 'on-bus']);
});

describe('an overdue run', () => {
  test('chases the attendant, the office and the head, and after 15 minutes calms the families', async () => {
    const { attendant, pupils, runId, head, office, about } = await underWay(2, 'home');
    const [aboard, home] = pupils;
    await sight(attendant, home, 'released', { runId, to: home.contactId });
    const counts = async () => {
      const lists = [];
      for (const who of [attendant, office, head, aboard]) lists.push(await about(who));
      return lists.map(({ length }) => length).join('');
    };
    const seen = [];
    for (const minutes of [39, 1, 5, 5, 5, 29]) {
      await pass(app, minutes);
      seen.push(await counts());
    }
    expect(seen).toEqual(['0000', '1000', '1100', '1110', '1111', '1111']);
    expect((await app.mails(aboard.email))[0].text).toMatch(/traffic, or a phone with no signal/);
    expect(await about(home)).toEqual([]);
    expect((await head.must('GET', '/issues')).items).toEqual([]);
    expect((await whereIs(head, aboard)).state).toBe('on-bus');
  });

  test('home that falls silent with its last child aboard has her missing after an hour', async () => {
    const { pupils, head, office, about } = await underWay(1, 'home');
    for (const minutes of [84, 1]) await pass(app, minutes);
    expect((await about(office)).at(-1)).toMatch(/^Still aboard Bus 4: Rider 01/);
    expect((await app.mails(office.email))[0].text).toMatch(/nothing more has come from the bus/);
    await pass(app, 14);
    expect(await head.issuesOf(pupils[0])).toEqual([]);
    await pass(app, 1);
    expect(await head.issuesOf(pupils[0])).toMatchObject([{ cause: 'bus', held: false }]);
  });

  test('home alarms no busload, nor while it is late, but the child whom the office cannot trace', async () => {
    const { bus, pupils, runId, head, office } = await underWay(4, 'home');
    const issues = async () => (await head.must('GET', '/issues')).items;
    for (const minutes of [85, 15]) await pass(app, minutes);
    expect(await issues()).toEqual([]);
    for (const pupil of pupils.slice(1))
      await sight(office, pupil, 'released', { runId, to: pupil.contactId });
    await pass(app, 15);
    await office.must('POST', `/buses/${bus.id}/delays`, { minutes: 10, direction: 'home' });
    for (const minutes of [15, 40]) await pass(app, minutes);
    expect(await issues()).toEqual([]);
    await pass(app, 15);
    expect(await issues()).toMatchObject([{ studentId: pupils[0].id, cause: 'bus' }]);
  });

  test('is given its declared delay first', async () => {
    const { attendant, bus, about } = await underWay(1);
    for (const minutes of [30, 30])
      await attendant.must('POST', `/buses/${bus.id}/delays`, { minutes });
    await pass(app, 69);
    expect(await about(attendant)).toEqual([]);
    await pass(app, 1);
    expect(await about(attendant)).toEqual([expect.stringMatching(/overdue since 09:00/)]);
  });

  test('whose phone died tells no family whose child is in the register', async () => {
    const { pupils, head, office, about, watched } = await underWay(2);
    for (const pupil of pupils) await head.mark(pupil, 'present');
    await pass(app, 60);
    expect(await about(office)).toEqual([expect.stringMatching(/overdue/)]);
    for (const pupil of pupils) expect(await about(pupil)).toEqual([]);
    expect(await watched()).toMatchObject({
      heardAt: expect.stringMatching(/^2026-07-22T01:30/),
      runs: [{ aboard: [{}, {}] }],
    });
  });
});

test('the office sees a run that was never started, but not on a closed day', async () => {
  app.clock.set(at('08:10'));
  const school = await createSchool(app);
  const { watched } = await addBusload(app, school, 1);
  expect(await watched()).toMatchObject({
    ...{ riders: 1, runs: [], heardAt: null, crew: [{ name: 'The attendant' }] },
    next: { direction: 'to-school', expectedBy: '2026-07-22T02:30:00.000Z' },
  });
  app.clock.set('2026-07-26T08:10:00+05:30');
  expect((await watched()).next).toBeNull();
});
