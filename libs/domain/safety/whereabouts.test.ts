import fc from 'fast-check';
import { whereaboutsOf } from './whereabouts.js';

const SEEDED = { seed: 20260722, numRuns: 2000 };
const minute = (n: number) => new Date(Date.UTC(2026, 6, 22, 2, n));

// Few distinct times, so that many things happen at one instant.
const time = fc.integer({ min: 0, max: 12 }).map(minute);
const sighting = fc
  .record({
    kind: fc.constantFrom('seen', 'not-seen', 'released'),
    source: fc.constantFrom('staff', 'roll', 'roll', 'report', 'gate'),
    byName: fc.boolean(),
    observedAt: time,
    handedTo: fc.constantFrom('permitted', 'permitted', 'alone', 'barred'),
    isVoided: fc.constantFrom(false, false, false, true),
  })
  .map((each) => ({
    ...each,
    handedTo: each.kind === 'released' ? each.handedTo : null,
    source: each.source === 'report' && each.kind !== 'not-seen' ? 'staff' : each.source,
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
  openGate: fc.constant([]),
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
  expect([...states].sort()).toEqual(['at-school', 'gone-home', 'missing', 'not-arrived']);
});

test("of all that may be seen later, only a person's answer by name ends a search", () => {
  const outcomes = { ended: 0, wentOn: 0 };
  fc.assert(
    fc.property(day, fc.array(sighting, { maxLength: 4 }), (record, more) => {
      if (whereaboutsOf(record).state !== 'missing') return;
      const later = more.map((each, n) => ({ ...each, id: `t${n}`, observedAt: minute(20 + n) }));
      const isAnswered = later.some(
        ({ kind, byName, handedTo, isVoided }) =>
          kind !== 'not-seen' && byName && handedTo !== 'barred' && !isVoided,
      );
      const { state } = whereaboutsOf({ ...record, sightings: [...record.sightings, ...later] });
      if (!isAnswered) expect(state).toBe('missing');
      outcomes[state === 'missing' ? 'wentOn' : 'ended'] += 1;
    }),
    SEEDED,
  );
  expect(Math.min(outcomes.ended, outcomes.wentOn)).toBeGreaterThan(50);
});

/** One word a minute. A capital is by name, `tick` is a roll's default, and `cross` its `not-seen`. */
function stateAfter(story: string) {
  const record = { sightings: [], marks: [], expectedAt: null, answeredAt: null, openGate: [] };
  for (const [n, word] of story.split(' ').entries()) {
    const at = minute(n);
    const add = (kind, more = {}) =>
      record.sightings.push({
        ...{ id: `s${n}`, kind, source: 'staff', observedAt: at, isVoided: false },
        ...{ byName: word !== word.toLowerCase(), handedTo: null, ...more },
      });
    if (word === 'expected') record.expectedAt = at;
    else if (word === 'resolved') record.answeredAt = at;
    else if (word === 'tick') add('seen', { source: 'roll' });
    else if (word === 'cross') add('not-seen', { source: 'roll' });
    else if (word === 'Report') add('not-seen', { source: 'report' });
    else if (word === 'Barred') add('released', { handedTo: 'barred' });
    else if (/^(seen|not-seen|released)$/i.test(word)) add(word.toLowerCase());
    else record.marks.push({ status: word, at });
  }
  return whereaboutsOf(record).state;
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
])('after %s, the child is %s', (story, state) => {
  expect(stateAfter(story)).toBe(state);
});
