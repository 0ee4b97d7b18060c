import type { Score } from '../exam-score.js';

/** Leaves out each subject in which a pupil has nothing entered that year: they do not take it. */
export function ownSubjects<Result extends { subject: string; year: number; score: Score }>(
  results: Result[],
): Result[] {
  const keyOf = ({ year, subject }: Result): string => `${year} ${subject}`;
  const taken = new Set(results.filter(({ score }) => score !== null).map(keyOf));
  return results.filter((result) => taken.has(keyOf(result)));
}
