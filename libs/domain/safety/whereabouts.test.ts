import fc from 'fast-check';
import { WHEREABOUTS, whereaboutsOf } from './whereabouts.js';

const SEEDED = { seed: 20260722, numRuns: 2000 };
const minute = (n: number) => new Date(Date.UTC(2026, 6, 22, 2, n));

// Few distinct times, so that many things happen at one instant.
const time = fc.integer({ min: 0, max: 12 }).map(minute);
const ALONE = { runId: null, direction: null, tripId: null };
const MORNING_BUS = { ...ALONE, source: 'bus', runId: 'morning', direction: 'to-school' };
const HOME_BUS = { ...ALONE, source: 'bus', runId: 'home', direction: 'home' };
const OTHER_BUS = { ...HOME_BUS, runId: 'other' };
const TRIP = { ...ALONE, source: 'trip', tripId: 'zoo' };
const RETURN = { ...TRIP, source: 'trip-return' };
const from = (source: string) => ({ ...ALONE, source });
const ofKinds = (kinds: string[], places: object[]) =>
  places.flatMap((place) => kinds.map((kind) => ({ ...place, kind })));
const COUNTED = ['seen', 'not-seen', 'released'];
const POSSIBLE = [
  ...ofKinds(COUNTED, [...['staff', 'roll', 'roll', 'gate'].map(from), TRIP, RETURN]),
  ...ofKinds([...COUNTED, 'boarded'], [MORNING_BUS, HOME_BUS, OTHER_BUS]),
  ...ofKinds(['gate-in', 'gate-out'], [from('gate'), from('gate')]),
  ...ofKinds(['not-seen'], ['report', 'stop', 'closing', 'arrival'].map(from)),
  { ...MORNING_BUS, kind: 'not-seen', source: 'aboard' },
];
const sighting = fc
  .record({
    what: fc.constantFrom(...POSSIBLE),
    byName: fc.boolean(),
    observedAt: time,
    arrivedAt: fc.constantFrom(minute(12), minute(30)),
    handedTo: fc.constantFrom('permitted', 'permitted', 'alone', 'barred'),
    isVoided: fc.constantFrom(false, false, false, true),
  })
  .map(({ what, ...each }) => ({
    ...{ ...what, ...each },
    handedTo: what.kind === 'released' ? each.handedTo : null,
  }));
const status = fc.constantFrom('present', 'late', 'absent', 'half-day', 'leave');
const day = fc.record({
  sightings: fc
    .array(sighting, { maxLength: 8 })
    .map((all) => all.map((each, n) => ({ ...each, id: `s${n}` }))),
  marks: fc
    .array(fc.record({ status, at: time }), { maxLength: 3 })
    .map((marks) => marks.sort((a, b) => +a.at - +b.at)),
  expectedAt: fc.option(time),
  answeredAt: fc.option(time, { freq: 2 }),
  openGate: fc.array(fc.record({ from: time, until: fc.option(time) }), { maxLength: 1 }),
});

test('every order of arrival, and every repetition, gives the same whereabouts', () => {
  const states = new Set();
  const arrivals = day.chain((record) => {
    const thrice = [...record.sightings, ...record.sightings, ...record.sightings];
    return fc.tuple(
      fc.constant(record),
      fc
        .subarray(thrice)
        .map((repeats) => [...record.sightings, ...repeats])
        .chain((all) => fc.shuffledSubarray(all, { minLength: all.length })),
    );
  });
  fc.assert(
    fc.property(arrivals, ([record, sightings]) => {
      states.add(whereaboutsOf(record).state);
      expect(whereaboutsOf({ ...record, sightings })).toEqual(whereaboutsOf(record));
    }),
    SEEDED,
  );
  expect([...states].sort()).toEqual([...WHEREABOUTS].sort());
});

test("of all that may be seen later, only a person's answer by name ends a search", () => {
  const outcomes = { ended: 0, wentOn: 0 };
  fc.assert(
    fc.property(day, fc.array(sighting, { maxLength: 4 }), (record, more) => {
      if (whereaboutsOf(record).state !== 'missing') return;
      const later = more.map((each, n) => ({ ...each, id: `t${n}`, observedAt: minute(20 + n) }));
      const isAnswered = later.some(
        ({ kind, byName, handedTo, isVoided }) =>
          (kind === 'seen' || kind === 'released') && byName && handedTo !== 'barred' && !isVoided,
      );
      const { state } = whereaboutsOf({ ...record, sightings: [...record.sightings, ...later] });
      if (!isAnswered) expect(state).toBe('missing');
      outcomes[state === 'missing' ? 'wentOn' : 'ended'] += 1;
    }),
    SEEDED,
  );
  expect(Math.min(outcomes.ended, outcomes.wentOn)).toBeGreaterThan(50);
});

const WORDS = {
  tick: { kind: 'seen', source: 'roll' },
  cross: { kind: 'not-seen', source: 'roll' },
  dismissed: { kind: 'released', source: 'roll' },
  report: { kind: 'not-seen', source: 'report' },
  barred: { kind: 'released', handedTo: 'barred' },
  seen: { kind: 'seen' },
  'not-seen': { kind: 'not-seen' },
  released: { kind: 'released' },
  in: { kind: 'gate-in', source: 'gate' },
  out: { kind: 'gate-out', source: 'gate' },
  'late-in': { kind: 'gate-in', source: 'gate', arrivedAt: minute(300) },
  'late-out': { kind: 'gate-out', source: 'gate', arrivedAt: minute(300) },
  guard: { kind: 'seen', source: 'gate' },
  on: { kind: 'boarded', ...MORNING_BUS },
  off: { kind: 'seen', ...MORNING_BUS },
  'no-show': { kind: 'not-seen', ...MORNING_BUS },
  'on-home': { kind: 'boarded', ...HOME_BUS },
  kept: { kind: 'seen', ...HOME_BUS },
  dropped: { kind: 'released', ...HOME_BUS },
  'missed-home': { kind: 'not-seen', ...HOME_BUS },
  'on-other': { kind: 'boarded', ...OTHER_BUS },
  trip: { kind: 'seen', ...TRIP },
  'trip-cross': { kind: 'not-seen', ...TRIP },
  'trip-released': { kind: 'released', ...TRIP },
  back: { kind: 'seen', ...RETURN },
  aboard: { kind: 'not-seen', ...MORNING_BUS, source: 'aboard' },
  stop: { kind: 'not-seen', ...MORNING_BUS, source: 'stop' },
  closing: { kind: 'not-seen', source: 'closing' },
  arrival: { kind: 'not-seen', source: 'arrival' },
};

/**
 * A word each five minutes, or after `+` within a minute. A capital is by name, `tick` is a roll's
 * default and `cross` its `not-seen`, and from `open` the gate is open.
 */
function after(story: string) {
  const record = { sightings: [], marks: [], expectedAt: null, answeredAt: null, openGate: [] };
  let now = 0;
  for (const [n, given] of story.split(' ').entries()) {
    const at = minute((now += given.startsWith('+') ? 1 : 5));
    const word = given.replace('+', '');
    const facts = WORDS[word.toLowerCase()];
    if (word === 'expected') record.expectedAt = at;
    else if (word === 'resolved') record.answeredAt = at;
    else if (word === 'open') record.openGate.push({ from: at, until: null });
    else if (!facts) record.marks.push({ status: word, at });
    else
      record.sightings.push({
        ...{ ...from('staff'), id: `s${n}`, observedAt: at, arrivedAt: at, isVoided: false },
        ...{ byName: word !== word.toLowerCase(), handedTo: null, ...facts },
      });
  }
  return whereaboutsOf(record);
}

test.each([
  ['expected', 'not-arrived'],
  ['present', 'at-school'],
  ['present not-seen', 'missing'],
  ['not-seen', 'not-arrived'],
  ['not-seen late', 'at-school'],
  ['not-seen late expected', 'at-school'],
  ['expected not-seen', 'missing'],
  ['not-seen expected', 'missing'],
  ['expected absent not-seen', 'not-arrived'],
  ['absent Seen not-seen', 'missing'],
  ['present Released not-seen', 'gone-home'],
  ['present Released Seen not-seen', 'missing'],
  ['present Released tick', 'gone-home'],
  ['present Released half-day', 'gone-home'],
  ['present Released late', 'gone-home'],
  ['Released present', 'at-school'],
  ['present Released Report', 'missing'],
  ['present not-seen tick seen released', 'missing'],
  ['expected not-seen present', 'missing'],
  ['present not-seen Seen', 'at-school'],
  ['present not-seen Released', 'gone-home'],
  ['present not-seen resolved', 'at-school'],
  ['present not-seen resolved not-seen', 'missing'],
  ['present Barred', 'missing'],
  ['present tick absent', 'not-arrived'],
  ['present Seen absent', 'at-school'],
  ['Seen cross absent', 'missing'],
  ['on', 'on-bus'],
  ['on absent', 'on-bus'],
  ['on off', 'at-school'],
  ['on present', 'at-school'],
  ['on in', 'at-school'],
  ['present on', 'on-bus'],
  ['expected no-show', 'not-arrived'],
  ['no-show expected', 'not-arrived'],
  ['on no-show', 'missing'],
  ['present on-home tick', 'on-bus'],
  ['present on-home dismissed', 'on-bus'],
  ['present on-home cross', 'on-bus'],
  ['on-home present out in', 'on-bus'],
  ['present on-home Not-seen', 'missing'],
  ['present on-home missed-home', 'missing'],
  ['present on-other missed-home', 'on-bus'],
  ['present on-home on-other kept', 'on-bus'],
  ['present on-home kept', 'at-school'],
  ['present on-home dropped', 'gone-home'],
  ['present dismissed on-home', 'on-bus'],
  ['on present Released off', 'gone-home'],
  ['present missed-home On-home', 'missing'],
  ['present trip', 'on-trip'],
  ['trip present tick dismissed', 'on-trip'],
  ['present trip cross out in', 'on-trip'],
  ['present trip trip-cross', 'missing'],
  ['present trip trip-cross trip back', 'missing'],
  ['present trip trip-cross Trip', 'on-trip'],
  ['present trip back', 'at-school'],
  ['present trip back cross', 'missing'],
  ['present trip trip-released back', 'gone-home'],
  ['present Released trip', 'gone-home'],
  ['present open out trip', 'on-trip'],
  ['in', 'at-school'],
  ['in cross', 'missing'],
  ['present cross In', 'missing'],
  ['in +out', 'at-school'],
  ['present out +in', 'at-school'],
  ['present out in', 'missing'],
  ['present out resolved', 'left'],
  ['present Released out', 'gone-home'],
  ['present Released out +in', 'gone-home'],
  ['present Released out in', 'at-school'],
  ['present open out', 'left'],
  ['present open out +in', 'left'],
  ['present open out tick', 'left'],
  ['present open out dismissed', 'gone-home'],
  ['present open out cross', 'missing'],
  ['in Released absent', 'gone-home'],
  ['in absent Seen', 'at-school'],
  ['in absent late', 'at-school'],
  // What a timed rule said, once an earlier handover has arrived.
  ['on off aboard', 'at-school'],
  ['on Seen aboard', 'at-school'],
  ['on on-other aboard', 'on-bus'],
  ['on present dismissed aboard', 'gone-home'],
  ['no-show on stop', 'on-bus'],
  ['no-show in stop', 'at-school'],
  ['present dismissed closing', 'gone-home'],
  ['present on-home closing', 'on-bus'],
  ['absent in Seen arrival', 'at-school'],
  ['absent in late arrival', 'at-school'],
  ['absent Seen in arrival', 'at-school'],
  ['absent open in arrival', 'at-school'],
])('after %s, the child is %s', (story, state) => {
  expect(after(story).state).toBe(state);
});

test.each([
  ['present cross', 'roll', 'hold'],
  ['present Report', 'reported', 'none'],
  ['present Barred', 'gate', 'none'],
  ['in absent', 'gate', 'hold'],
  ['Guard leave', 'gate', 'hold'],
  ['on off absent', 'gate', 'hold'],
  ['in present absent', 'gate', 'hold'],
  ['absent in arrival', 'gate', 'hold'],
  ['absent on Off in tick arrival', 'gate', 'hold'],
  ['present out', 'gate', 'hold'],
  ['present late-out', 'gate', 'staff-only'],
  ['late-in absent', 'gate', 'staff-only'],
  ['absent late-in arrival', 'gate', 'staff-only'],
  ['on aboard', 'bus', 'none'],
  ['on present in tick aboard', 'bus', 'none'],
  ['expected no-show stop', 'bus', 'none'],
  ['present closing', 'roll', 'none'],
])('after %s, the cause is %s and the wait %s', (story, cause, wait) => {
  expect(after(story).alarms).toMatchObject([{ cause, wait }]);
});

test('a child who boards a second bus is on that one, from then', () => {
  expect(after('on-home on-home on-other')).toMatchObject({ runId: 'other', since: minute(15) });
  expect(after('trip trip')).toMatchObject({ tripId: 'zoo', since: minute(5) });
});
