import fc from 'fast-check';
import { concernsOf, mayMiss, recovery } from './forecast.js';
import { isBelow, summarise } from './percentage.js';

const of = (attended: number, days: number) =>
  summarise({
    present: Math.floor(attended),
    'half-day': (attended % 1) * 2,
    absent: days - Math.ceil(attended),
  });

/** The leave comes first. Each day goes by its number. */
const ahead = (left: number, leave = 0) =>
  Array.from({ length: left }, (_, index) => ({ date: `${index + 1}`, onLeave: index < leave }));
const toRecover = (year, threshold: number) => recovery(year, threshold, []).days;

test('granted leave cannot be attended, and puts off the recovery', () => {
  const year = of(106.5, 151);
  expect([mayMiss(year, 75, ahead(72)), mayMiss(year, 75, ahead(72, 18))]).toEqual([11, null]);
  expect(recovery(year, 75, ahead(72))).toEqual({ days: 27, on: '27' });
  expect(recovery(year, 75, ahead(72, 2))).toEqual({ days: 33, on: '35' });
  expect(recovery(year, 75, ahead(72, 18))).toEqual({ days: 81, on: null });
  expect(mayMiss(of(100, 100), 75, ahead(5, 3))).toBe(2);
  const steady = { year: of(80, 100), recent: of(20, 20), run: null };
  expect(concernsOf(steady, 75, ahead(20, 11))).toEqual(['heading']);
});

test.each([
  [108, 150, 30, 3, 18],
  [108, 150, 18, 0, 18],
  [108, 150, 17, null, 18],
  [149.5, 200, 0, null, 2],
  [150, 200, 0, 0, 0],
  [100, 100, 5, 5, 0],
  [0, 0, 200, 50, 0],
])('%d of %d days with %d left may miss %s, and needs %d in a row', (a, days, left, may, needs) => {
  expect([mayMiss(of(a, days), 75, ahead(left)), toRecover(of(a, days), 75)]).toEqual([may, needs]);
});

test('both forecasts are exact: one day worse falls short', () => {
  const count = fc.nat(120);
  const threshold = fc.integer({ min: 1, max: 99 });
  const property = fc.property(count, count, count, count, threshold, (p, h, a, left, needed) => {
    const after = (present: number, absent: number) =>
      summarise({ present: p + present, 'half-day': h, absent: a + absent });
    const shortWith = (missed: number) => isBelow(after(left - missed, missed), needed);

    const may = mayMiss(after(0, 0), needed, ahead(left));
    expect(shortWith(may ?? 0)).toBe(may === null);
    if (may !== null && may < left) expect(shortWith(may + 1)).toBe(true);

    const needs = toRecover(after(0, 0), needed);
    expect(isBelow(after(needs, 0), needed)).toBe(false);
    if (needs > 0) expect(isBelow(after(needs - 1, 0), needed)).toBe(true);
  });
  fc.assert(property, { seed: 75, numRuns: 500 });
});

test.each([
  ['steady', of(90, 100), of(18, 20), 0, 100, []],
  ['slipping', of(80, 100), of(13, 20), 0, 100, ['heading']],
  ['ending on 75% exactly', of(80, 100), of(14, 20), 0, 100, []],
  ['slipping too late to matter', of(80, 100), of(13, 20), 0, 20, []],
  ['already below', of(70, 100), of(10, 20), 2, 100, ['below']],
  ['away three days', of(97, 100), of(17, 20), 3, 100, ['run']],
  ['not marked yet', of(0, 0), of(0, 0), 0, 200, []],
])('a pupil who is %s', (_, year, recent, run, left, concerns) => {
  expect(concernsOf({ year, recent, run: { days: run } }, 75, ahead(left))).toEqual(concerns);
});
