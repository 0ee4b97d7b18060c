import { heatsFor } from './heat';

test.each([
  [65, '95% or more, 90–95%, 85–90%, 65–85%, Below 65%'],
  [85, '95% or more, 90–95%, 85–90%, Below 85%'],
  [97, '97% or more, Below 97%'],
])('where %d per cent is required, the calendar has the key %s', (threshold, key) => {
  expect(heatsFor(threshold).map(({ label }) => label)).toEqual(key.split(', '));
});
