import fc from 'fast-check';
import { addBusload, pass, startRun, tick } from '#testing/runs';
import { createSchool } from '#testing/school';
import { setUpRollCalls } from '#testing/shifts';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { addTrip, countTrip } from '#testing/trips';
import { useApp } from '#testing/use-app';

const app = useApp();
const TODAY = '2026-07-22';
let school, head, rollCalls;

beforeEach(async () => {
  app.clock.set(at('07:10'));
  if (school) return;
  school = await createSchool(app);
  ({ head } = school);
  rollCalls = await setUpRollCalls(school);
});

const issueOf = async (pupil) => (await app.settled().then(() => head.issuesOf(pupil)))[0];

test('a child who was ticked off her bus and is saved absent is missing, and the card names the bus', async () => {
  const { bus, attendant, pupils, parents, classId, told } = await addBusload(app, school, 1, {
    families: 1,
  });
  const [[pupil], [parent]] = [pupils, parents];
  await parent.must('PATCH', '/account/alerts', { handovers: true });
  await parent.mark(pupil, 'present');
  const runId = await startRun(attendant, bus);
  await tick(attendant, runId, 'boarded', pupils);
  expect(await whereIs(parent, pupil)).toMatchObject({
    ...{ state: 'on-bus', standing: 'on-bus' },
    items: [{ runId, text: `Rider 01 boarded ${bus.name}.` }],
  });
  await pass(app, 35);
  await tick(attendant, runId, 'seen', pupils);
  const register = await head.must('GET', `/classes/${classId}/registers/${TODAY}`);
  expect(register.items[0].approach).toEqual({ kind: 'bus', time: '07:45', bus: bus.name });
  await pass(app, 20);
  await head.mark(pupil, 'absent');

  const issue = await issueOf(pupil);
  expect(await head.must('GET', `/issues/${issue.id}`)).toMatchObject({
    ...{ causes: ['gate'], held: true, bus: bus.name },
    description: expect.stringContaining(
      `reached school on ${bus.name} at 07:45, but is not in class`,
    ),
  });
  expect(await told(parent)).toEqual([
    `Rider 01 boarded ${bus.name} at 07:10 on Wed 22 Jul`,
    'Rider 01 reached school at 07:45 on Wed 22 Jul',
  ]);
  await pass(app, 6);
  expect((await told(parent)).at(-1)).toMatch(/^Missing/);
  await sight(head, pupil, 'seen');
});

test("a late bus's children, once ticked off, alarm no family while their teacher is asked", async () => {
  const { bus, attendant, pupils, parents, classId, told } = await addBusload(app, school, 10, {
    families: 2,
  });
  for (const n of [0, 1]) await parents[n].mark(pupils[n], 'present');
  app.clock.set(at('08:05'));
  await head.must('PUT', `/classes/${classId}/registers/${TODAY}`, {
    marks: pupils.map(({ id }) => ({ studentId: id, status: 'absent' })),
  });
  await app.settled();
  await head.must('POST', `/buses/${bus.id}/delays`, { minutes: 30 });
  const runId = await startRun(attendant, bus);
  await tick(attendant, runId, 'boarded', pupils);
  await pass(app, 10);
  await tick(attendant, runId, 'seen', pupils);
  await pass(app, 10);
  const studentIds = pupils.slice(1).map(({ id }) => id);
  await head.must('POST', `/runs/${runId}/late-arrivals`, { studentIds });
  await pass(app, 6);
  expect(await issueOf(pupils[0])).toMatchObject({ causes: ['marks', 'gate'], held: true });
  const delay = expect.stringContaining('is 30 minutes late');
  expect(await told(parents[0])).toEqual([delay]);
  await pass(app, 5);
  expect(await told(parents[0])).toEqual([delay, expect.stringMatching(/^Missing/)]);
  expect(await told(parents[1])).toEqual([delay]);
  expect(
    (await head.must('GET', '/issues?active=true')).items.filter(
      (each) => each.classId === classId && !each.accountedFor,
    ),
  ).toHaveLength(1);
  await sight(head, pupils[0], 'seen');
});

test('a roll, a muster and the gate know who is on a bus home, and a stale roll alarms nobody', async () => {
  const { bus, attendant, pupils, classId } = await addBusload(app, school, 3);
  const [aboard, tapped, forgotten] = pupils;
  await tick(attendant, await startRun(attendant, bus), 'boarded', [forgotten]);
  app.clock.set(at('14:00'));
  await head.mark(aboard, 'present');
  await tick(attendant, await startRun(attendant, bus, 'home'), 'boarded', [aboard]);
  await sight(head, tapped, 'gate-out');
  await head.must('POST', '/sightings', {
    roll: { classId, rollCallId: rollCalls.lunch },
    sightings: [sighting(aboard, 'not-seen'), sighting(tapped, 'seen')],
  });
  expect(await issueOf(aboard)).toBeUndefined();

  const { items } = await head.must('GET', `/classes/${classId}/roll`);
  const onRoll = pupils.map(({ id }) => items.find(({ studentId }) => studentId === id).standing);
  expect(onRoll).toEqual(['on-bus', 'released', 'expected']);
  const muster = await head.must('POST', '/musters', { isDrill: true });
  expect(
    (await head.must('GET', `/musters/${muster.id}/pupils?classId=${classId}`)).items,
  ).toMatchObject([
    { standing: 'off-site', note: bus.name },
    { standing: 'released' },
    { standing: 'unknown' },
  ]);
  await head.must('POST', `/musters/${muster.id}/call-off`, { reason: 'Rain' });
  const check = await head.must('POST', '/gate/checks', {
    studentId: aboard.id,
    to: aboard.contactId,
  });
  expect(check.verdict).toMatchObject({ word: 'ask-office', ground: 'on-bus' });
});

test('a child on a trip is apart on the roll, off site at a muster, and out in the picture', async () => {
  const classId = await school.addClass('9th', 'A');
  const { pupil, parent } = await school.addFamily({ classId });
  const trip = await addTrip(app, school, await school.addStaff('teacher'), [pupil], {
    asksConsent: false,
  });
  app.clock.set(at('10:00'));
  const muster = await head.must('POST', '/musters', { isDrill: true });
  await countTrip(head, trip, [pupil]);
  const listed = async (path: string) => (await head.must('GET', path)).items;
  expect(await listed(`/musters/${muster.id}/pupils?classId=${classId}`)).toMatchObject([
    { standing: 'off-site', note: 'The zoo' },
  ]);
  await head.must('POST', `/musters/${muster.id}/call-off`, { reason: 'Rain' });
  expect(await listed(`/classes/${classId}/roll`)).toMatchObject([{ standing: 'on-trip' }]);
  expect(await listed(`/monitoring/pupils?group=out&classId=${classId}`)).toMatchObject([
    { standing: 'on-trip' },
  ]);
  expect(await whereIs(parent, pupil)).toMatchObject({
    state: 'on-trip',
    items: [{ trip: 'The zoo' }],
  });
});

test("the live picture's short cut agrees with each pupil's whereabouts, on random days", async () => {
  const STEPS = [
    'on',
    'off',
    'on-home',
    'kept',
    'dropped',
    'in',
    'out',
    'tick',
    'dismissed',
    'present',
  ];
  const usual = fc.subarray([
    'on',
    'off',
    'in',
    'present',
    'tick',
    'dismissed',
    'out',
    'on-home',
    'dropped',
  ]);
  const day = fc.oneof(usual, fc.array(fc.constantFrom(...STEPS), { maxLength: 5 }));
  const days = fc.sample(day, {
    seed: Number(process.env.DAYS_SEED ?? 22),
    numRuns: Number(process.env.DAYS ?? 60),
  });
  const { bus, pupils, classId } = await addBusload(app, school, days.length);
  const morning = await startRun(head, bus);
  app.clock.set(at('14:00'));
  const home = await startRun(head, bus, 'home');

  // After school, so that a tap out starts no search, which the short cut leaves to the long way.
  for (let n = 0; n < 9; n++) {
    await pass(app, 3);
    const who = (step: string) => pupils.filter((_, index) => days[index][n] === step);
    const all = (step: string, kind: string, more = {}) =>
      who(step).map((pupil) =>
        sighting(pupil, kind, {
          byName: false,
          ...(kind === 'released' && { to: pupil.contactId }),
          ...more,
        }),
      );
    const sightings = [
      ...[all('on', 'boarded', { runId: morning }), all('off', 'seen', { runId: morning })],
      ...[all('on-home', 'boarded', { runId: home }), all('kept', 'seen', { runId: home })],
      ...[
        all('dropped', 'released', { runId: home }),
        all('in', 'gate-in'),
        all('out', 'gate-out'),
      ],
    ].flat();
    if (sightings.length > 0) await head.must('POST', '/sightings', { sightings });
    await head.must('POST', '/sightings', {
      roll: { classId, rollCallId: rollCalls.lunch },
      sightings: [...all('tick', 'seen'), ...all('dismissed', 'released')],
    });
    const marks = who('present').map(({ id }) => ({ studentId: id, status: 'present' }));
    if (marks.length > 0)
      await head.must('PUT', `/classes/${classId}/registers/${TODAY}`, { marks });
  }

  const states = new Set();
  for (const [index, pupil] of pupils.entries()) {
    const { state, standing } = await whereIs(head, pupil);
    states.add(state);
    expect([days[index], standing]).toEqual([
      days[index],
      state === 'not-arrived' ? 'not-marked' : state,
    ]);
  }
  expect([...states].sort()).toEqual(['at-school', 'gone-home', 'left', 'not-arrived', 'on-bus']);
}, 120_000);
