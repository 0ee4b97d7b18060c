import { monthsIn, readDate } from './dates.js';
import { Fault } from './reading.js';

test.each([
  '03/08/2016',
  '3.8.16',
  '2016-08-03',
  '2016/8/3',
  '03-Aug-16',
  '3rd August 2016',
  'Aug 3, 2016',
  '03AUG2016',
  '42585',
  '03082016',
  '20160803',
  '2016-08-03T00:00:00',
  '3/8/2016 12:00 AM',
  '३ अगस्त २०१६',
  'Wednesday, 3 August 2016',
])('%s is 3 August', (text) => {
  expect(readDate(text, 'day-first', '2026-07-22')).toBe('2016-08-03');
});

test.each(['31/02/2016', '2016', 'Aug-16', '13/13/2016', '1/1/216', 'soon'])(
  '%s is no date',
  (text) => {
    expect(readDate(text, 'day-first', '2026-07-22')).toBeInstanceOf(Fault);
  },
);

test.each([
  ['Attendance register August 2026 Class LKG-A', ['2026-08']],
  ['Aug-26', ['2026-08']],
  ['2026-08', ['2026-08']],
  ['2026-08-01', ['2026-08']],
  ['Month: 8/2026', ['2026-08']],
  ['अगस्त २०२६', ['2026-08']],
  ['February 2026-27', ['02']],
  ['August 2026, printed on 2 Sep 2026', ['2026-08']],
  ['Session 2026-27, 02/09/2026', []],
])('the title %s names the months %j', (title, months) => {
  expect(monthsIn(title)).toEqual(months);
});
