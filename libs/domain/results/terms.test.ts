import { spanOfTerm } from './terms.js';

const EXAMS = [
  { term: 'Term 2', date: '2027-03-10' },
  { term: 'Term 1', date: '2026-07-20' },
  { term: 'term 1', date: '2026-09-25' },
  { term: 'Term 2', date: '2026-11-16' },
  // Held late, for a pupil who had been ill.
  { term: 'Term 1', date: '2026-11-20' },
];

test.each([
  ['TERM 1', { from: '2026-04-01', to: '2026-09-25' }],
  ['Term 2', { from: '2026-09-26', to: '2027-03-10' }],
  ['Term 3', null],
])('%s runs %j', (term, span) => {
  expect(spanOfTerm(term, EXAMS, '2026-04-01')).toEqual(span);
});
