import { timeSince } from './time-since';

const NOW = new Date('2026-07-22T13:10:20+05:30');

test.each([
  ['12:55', 14 * 60_000 + 50_000],
  ['13:10', 0],
  ['13:11', null],
])("at 13:10:20 on the school's clock, %s is %s ms ago", (time, ago) => {
  expect(timeSince(time, NOW, 'Asia/Kolkata')).toBe(ago);
});
