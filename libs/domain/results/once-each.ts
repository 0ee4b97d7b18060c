import { groupByName } from './results.js';
import type { Score } from '../exam-score.js';

interface Sat {
  exam: string;
  term: string;
  year: number;
  subject: string;
  score: Score;
  classId: string;
  grade: string;
  /** The pupil was in the exam's class on its date. */
  enrolled: boolean;
}

/** Marks outweigh an absence, and an absence a blank. Of equals, the pupil's own class is taken. */
function weightOf({ score, enrolled }: Sat): number {
  const said = typeof score === 'number' ? 2 : Number(score !== null);
  return 2 * said + Number(enrolled);
}

/**
 * One pupil's results, oldest first, with each paper once. A pupil who changed class may have the
 * same paper in both classes, and then only one class's counts. `IS_COUNTED` says the same in SQL.
 */
export function onceEach<Result extends Sat>(results: Result[]): Result[] {
  const papers = groupByName(results, ({ exam, term, year, subject }) => [
    exam,
    term,
    year,
    subject,
  ]);
  const doubles = papers.flatMap((same) => {
    const best = same.reduce((a, b) => (weightOf(b) >= weightOf(a) ? b : a));
    // Somebody who was promoted during the year has rightly sat the papers of both grades.
    const isPromotion = (other: Sat): boolean =>
      other.grade !== best.grade && other.enrolled && best.enrolled;
    return same.filter((other) => other.classId !== best.classId && !isPromotion(other));
  });
  return results.filter((result) => !doubles.includes(result));
}
