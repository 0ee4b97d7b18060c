import { academicYearName, academicYearOf, academicYearSpan } from '../school/academic-year.js';
import { DEFAULT_GRADE_BANDS, gradeFor, gradeRanges } from './grade-bands.js';
import { totalOf } from '../exam-score.js';

test.each([
  [[80, 60, null], [100, 100, 100], 70],
  [[90, 60, 0, 'absent'], [100, 100, 100, 100], 37.5],
  [['absent', 'absent', 'absent', 95], [100, 100, 100, 100], 23.8],
  [['exempt', 95], [100, 100], 95],
  [[20, 40], [20, 80], 60],
  [[1.15], [100], 1.2],
  [[149.5], [200], 74.8],
  [[0], [25], 0],
  [['absent', null], [100, 100], 0],
  [['exempt', null], [100, 100], null],
])('scores of %j out of %j make %s per cent', (scores, maxima, percent) => {
  const results = scores.map((score, index) => ({ score, maxMarks: maxima[index] }));
  expect(totalOf(results).percent).toBe(percent);
});

test.each([
  [100, 'A1'],
  [91, 'A1'],
  [90.9, 'A2'],
  [33, 'D'],
  [0, 'E'],
  [null, null],
])('%s per cent is grade %s', (percent, grade) => {
  expect(gradeFor(DEFAULT_GRADE_BANDS, percent)).toBe(grade);
});

test('the key to the grades leaves no gap', () => {
  const bands = [75, 32.5, 0].map((from) => ({ grade: 'X', from }));
  expect(gradeRanges(bands).map(({ range }) => range)).toEqual(['75–100', '32.5–74.9', '0–32.4']);
});

test.each([
  ['2027-03-31', 4, '2026–27', '2027-03-31'],
  ['2027-04-01', 4, '2027–28', '2028-03-31'],
  ['2027-04-01', 1, '2027', '2027-12-31'],
])('%s, in years that start in month %s, is in %s', (day, month, name, lastDay) => {
  const year = academicYearOf(day, month);
  expect([academicYearName(year, month), academicYearSpan(year, month).to]).toEqual([
    name,
    lastDay,
  ]);
});
