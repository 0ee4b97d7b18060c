import { oneDecimal } from '../one-decimal.js';
import { bandOf, isBelow, summarise } from './percentage.js';

test.each([
  [{}, null, null],
  [{ holiday: 2 }, null, null],
  [{ present: 1 }, 100, 'green'],
  [{ present: 3, absent: 1, holiday: 1 }, 75, 'yellow'],
  [{ present: 7, 'half-day': 2, absent: 1 }, 80, 'yellow'],
  [{ present: 80, late: 3, 'on-duty': 2, 'half-day': 4, absent: 6, leave: 5 }, 87, 'yellow'],
  [{ present: 26, absent: 2 }, 92.9, 'green'],
  [{ present: 149, 'half-day': 1, absent: 50 }, 74.8, 'red'],
  [{ present: 1874, absent: 626 }, 75, 'red'],
])('%j is %s%% and %s', (counts, percent, band) => {
  const summary = summarise(counts);
  expect([summary.percent, bandOf(summary)]).toEqual([percent, band]);
});

test.each([
  [{}, 75, false],
  [{ present: 3, absent: 1 }, 75, false],
  [{ present: 3, absent: 1 }, 76, true],
  [{ present: 149, 'half-day': 1, absent: 50 }, 75, true],
  [{ present: 1874, absent: 626 }, 75, true],
])('%j is below %i%%: %s', (counts, threshold, below) => {
  expect(isBelow(summarise(counts), threshold)).toBe(below);
});

test.each([
  [60.05, '60.1'],
  [1.15, '1.2'],
  [60.0499, '60.0'],
  [99.95, '100.0'],
  [0, '0.0'],
])('%d is shown as %s', (value, shown) => {
  expect(oneDecimal(value)).toBe(shown);
});
