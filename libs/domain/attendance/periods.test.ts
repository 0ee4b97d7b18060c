import { spanOfPeriod } from './periods.js';
import { yearsOf } from '../school/years.js';

test.each([
  ['daily', '2026-07-22', 4, '2026-07-22', '2026-07-22'],
  ['weekly', '2026-07-20', 4, '2026-07-20', '2026-07-26'],
  ['weekly', '2027-01-03', 4, '2026-12-28', '2027-01-03'],
  ['monthly', '2026-12-31', 4, '2026-12-01', '2026-12-31'],
  ['monthly', '2027-02-01', 4, '2027-02-01', '2027-02-28'],
  ['monthly', '2028-02-10', 4, '2028-02-01', '2028-02-29'],
  ['yearly', '2027-03-31', 4, '2026-04-01', '2027-03-31'],
  ['yearly', '2026-07-22', 1, '2026-01-01', '2026-12-31'],
  ['yearly', '2027-07-22', 3, '2027-03-01', '2028-02-29'],
  ['yearly', '2027-06-01', 6, '2027-06-01', '2028-05-31'],
] as const)(
  'the %s period of %s, in a year from month %i, is %s to %s',
  (period, day, month, from, to) => {
    expect(spanOfPeriod(period, day, yearsOf(month, []))).toEqual({ from, to });
  },
);
