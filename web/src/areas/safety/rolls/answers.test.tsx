import { endsSearch, lineOf, sightingsOf } from './answers';
import { onLaterDay, withUnsent } from './pupils-now';

const LUNCH = { rollCallId: 'lunch', isHomeTime: false };
const HOME = { rollCallId: 'home', isHomeTime: true };
const barred = [{ id: 'uncle', name: 'Uncle', standing: 'barred' }];

const pupil = (more = {}, custody = {}) => ({
  ...{ studentId: 'a', standing: 'expected', whereabouts: 'at-school', schoolStatus: 'present' },
  ...{ onLeave: false, leave: [], search: null, sightings: [] },
  custody: { wayHome: null, askOffice: false, adults: [], ...custody },
  ...more,
});
const waiting = (kind: string, more = {}) => ({ studentId: 'a', kind, observedAt: 0, ...more });
const sent = (row, roll, tap?) => sightingsOf([lineOf(row, roll, tap)]);

test.each([
  [{}, { kind: 'released', to: 'met' }],
  [{ wayHome: 'met' }, { kind: 'released', to: 'met' }],
  [{ wayHome: 'alone' }, { kind: 'released', to: 'alone' }],
  [{ wayHome: 'bus' }, { kind: 'seen' }],
  [{ wayHome: 'alone', adults: barred }, { kind: 'seen' }],
  [{ askOffice: true }, { kind: 'seen' }],
])('at home time, a pupil with %j starts as %j', (custody, answer) => {
  expect(sent(pupil({}, custody), HOME)).toEqual([{ studentId: 'a', byName: false, ...answer }]);
});

test('a missing pupil is never ticked by default, and an answer by name ends the search', () => {
  const row = pupil({ standing: 'missing', whereabouts: 'missing' });
  expect([...sent(row, LUNCH), ...sent(row, HOME)]).toEqual([]);
  expect(sent(row, LUNCH, { kind: 'seen' })).toMatchObject([{ byName: true }]);
  expect(endsSearch(lineOf(row, LUNCH, { kind: 'seen' }))).toBe(true);
});

test('taking the home-time roll again does not send home one who stayed back', () => {
  const row = withUnsent(pupil(), undefined, [waiting('seen', { byName: true, roll: HOME })]);
  expect(sent(row, HOME)).toEqual([]);
});

test("leave booked for Friday shows on Friday's roll, from a list kept on Thursday", () => {
  const row = pupil({
    whereabouts: 'gone-home',
    leave: [{ from: '2026-07-24', to: '2026-07-24' }],
  });
  const on = (day: string) => withUnsent(onLaterDay(row, day), undefined, []).standing;
  expect([on('2026-07-24'), on('2026-07-25')]).toEqual(['on-leave', 'expected']);
});

test('an unsent register and unsent sightings decide who is on the next roll', () => {
  const row = pupil({ whereabouts: 'not-arrived', schoolStatus: null }, { adults: barred });
  const standing = (mark, ...sightings) => withUnsent(row, mark, sightings).standing;
  const found = waiting('seen', { byName: true });
  expect(standing('absent')).toBe('absent');
  expect(standing('absent', found)).toBe('expected');
  expect(standing('present', waiting('not-seen'), waiting('seen'))).toBe('missing');
  expect(standing('present', waiting('not-seen'), found)).toBe('expected');
  expect(standing('present', waiting('released', { to: 'met' }))).toBe('released');
  expect(standing('present', waiting('released', { to: 'uncle', byName: true }))).toBe('missing');
});
