import { academicYearStart, addDays, formatDay, wallClock } from './days.js';

test("the day is the school's, not the machine's", () => {
  const instant = new Date('2026-07-19T18:30:00Z');
  expect(wallClock(instant, 'Asia/Kolkata')).toEqual({ day: '2026-07-20', time: '00:00' });
  expect(wallClock(instant, 'America/New_York')).toEqual({ day: '2026-07-19', time: '14:30' });
});

test('days add across months and leap years', () => {
  expect([addDays('2028-02-28', 1), addDays('2027-01-01', -1)]).toEqual([
    '2028-02-29',
    '2026-12-31',
  ]);
});

test('a day reads "Mon 6 Jul"', () => {
  expect(formatDay('2026-07-06')).toBe('Mon 6 Jul');
});

test('the academic year turns on the first of its month', () => {
  expect(academicYearStart('2027-03-31', 4)).toBe('2026-04-01');
  expect(academicYearStart('2027-04-01', 4)).toBe('2027-04-01');
});
