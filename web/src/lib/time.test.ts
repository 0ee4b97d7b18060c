import { formatDuration, formatMoment, parseDay } from './time';

test("a moment is read on the school's clock, and names its day unless that is the one in view", () => {
  const instant = '2026-07-19T20:00:00Z';
  expect(formatMoment(instant, 'Asia/Kolkata', '2026-07-20')).toMatch(/^1:30\sam$/);
  expect(formatMoment(instant, 'America/New_York', '2026-07-20')).toMatch(/^Sun 19 Jul, 4:00\spm$/);
});

test.each([
  [-2, 'under a minute'],
  [59, '59 min'],
  [135, '2 h 15 min'],
  [3 * 1440, '3 days'],
])('%d minutes reads "%s"', (minutes, text) => {
  expect(formatDuration(minutes * 60_000)).toBe(text);
});

test.each(['2026-02-30', '2026-13-01', '0002-07-20', '20 July', '', null])(
  '%j is not a day',
  (text) => {
    expect(parseDay(text)).toBeNull();
  },
);
