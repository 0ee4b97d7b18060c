import { isInRange, parseScore } from './scores.js';

test.each([
  ['0', 0],
  [' 67.5 ', 67.5],
  ['67,5', 67.5],
  ['67½', 67.5],
  ['४२', 42],
  ['-3', -3],
  ['AB', 'absent'],
  ['a', 'absent'],
  ['Abs.', 'absent'],
  ['अनुपस्थित', 'absent'],
  ['EX', 'exempt'],
  ['Exempted', 'exempt'],
  ['E', undefined],
  ['', null],
  ['-', null],
  ['1,000', undefined],
  ['1e2', undefined],
  ['A+', undefined],
  ['4 5', undefined],
])('%j is read as %j', (typed, score) => {
  expect(parseScore(typed)).toBe(score);
});

test('a score may be 0 or the maximum, and nothing beyond', () => {
  expect([-0.5, 0, 20, 20.5].map((score) => isInRange(score, 20))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});
