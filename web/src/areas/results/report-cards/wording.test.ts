import { paperName } from './wording';

test('two papers of a subject go by their days, and September reads "Sep" as elsewhere', () => {
  const paper = {
    exam: 'Half-yearly',
    term: 'Term 1',
    year: 2026,
    maxMarks: 50,
    published: true,
    absentIsZero: true,
  };
  const sitting = [
    { ...paper, examId: '1', subject: 'English', date: '2026-09-07' },
    { ...paper, examId: '2', subject: 'English', date: '2026-09-08' },
    { ...paper, examId: '3', subject: 'Maths', date: '2026-09-09' },
  ];
  expect(sitting.map((each) => paperName(each, sitting))).toEqual([
    'English, 7 Sep',
    'English, 8 Sep',
    'Maths',
  ]);
});
