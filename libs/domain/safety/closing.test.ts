import { placeAtClose } from './closing.js';

const at = (time: string) => new Date(`2026-07-22T${time}:00+05:30`);
const seen = (time: string, more = {}) => ({
  ...{ kind: 'seen', source: 'staff', byName: true, observedAt: at(time) },
  ...{ isHomeTime: false, isOnHomeRun: false, ...more },
});
const tick = seen('14:00', { source: 'roll', byName: false, isHomeTime: true });
const rider = { busId: 'a bus', goesByBus: true };

test.each([
  ['a visit to the sick room before the roll', [seen('13:50'), tick], rider, 'awaits-bus'],
  ['a tick at a muster after it', [tick, seen('14:05', { source: 'muster' })], {}, 'waiting'],
  [
    "a return from a trip, after a stale list's tick",
    [seen('09:00', { source: 'trip' }), tick, seen('16:00', { source: 'trip-return' })],
    rider,
    'not-on-roll',
  ],
  [
    'a return from a trip before the roll',
    [seen('13:00', { source: 'trip-return' }), tick],
    rider,
    'awaits-bus',
  ],
  [
    'a trip that is still out',
    [seen('09:00', { source: 'trip' })],
    { state: 'on-trip' },
    'on-trip',
  ],
  [
    'coming back through the gate after a release',
    [{ ...tick, kind: 'released' }, seen('14:20', { kind: 'gate-in', byName: false })],
    {},
    'not-on-roll',
  ],
  [
    'a morning bus that never ticked her off',
    [seen('07:30', { kind: 'boarded' })],
    { state: 'on-bus' },
    'not-on-roll',
  ],
  [
    'a search that both sides resolved',
    [tick, seen('15:00', { kind: 'not-seen', source: 'closing' })],
    { answeredAt: at('15:10') },
    'found',
  ],
  [
    'a roll, with a bar and a bus that keeps no list',
    [tick],
    { goesByBus: true, needsNamedCollector: true },
    'waiting',
  ],
  [
    'staying back and then tapping out, with a bar',
    [{ ...tick, byName: true }, seen('15:30', { kind: 'gate-out', byName: false })],
    { state: 'left', since: at('15:30'), needsNamedCollector: true },
    'waiting',
  ],
  ...[
    ['13:50', 'awaits-bus'],
    ['11:00', 'not-on-roll'],
  ].map(([time, standing]) => [
    `a rider's tap out at ${time}, which kept her off the roll`,
    [seen(time, { kind: 'gate-out', byName: false })],
    { ...rider, state: 'left', since: at(time) },
    standing,
  ]),
  ['a day on duty elsewhere', [], { schoolStatus: 'on-duty' }, 'on-trip'],
  [
    'no mark and no roll',
    [],
    { state: 'not-arrived', schoolStatus: null, isRollTaken: false },
    'no-roll',
  ],
])('after %s', (_, sightings, more, standing) => {
  const pupil = {
    ...{ state: 'at-school', since: at('08:00'), schoolStatus: 'present', answeredAt: null },
    ...{ isRollTaken: true, busId: null, goesByBus: false, needsNamedCollector: false },
  };
  expect(placeAtClose({ ...pupil, sightings, ...more }, at('14:00'))?.standing).toBe(standing);
});
