/** Zero, absent, exempt from the paper, and not entered (null) are four things. */
export type Score = number | 'absent' | 'exempt' | null;

export interface Result {
  score: Score;
  maxMarks: number;
  /** False in the years whose cards were made with absences left out. */
  absentIsZero?: boolean;
}

export interface Total {
  marks: number;
  maxMarks: number;
  /** One decimal, rounded half up; null when no exam counts. */
  percent: number | null;
}

/**
 * A pupil's own total: marks obtained over marks possible. An absence counts as 0, while an
 * exemption and marks not entered are left out.
 */
export function totalOf(results: Result[]): Total {
  // In whole thousandths, since a float may fall on either side of the half.
  let [marks, most] = [0, 0];
  for (const { score, maxMarks, absentIsZero = true } of results) {
    const obtained = score === 'absent' && absentIsZero ? 0 : score;
    if (typeof obtained !== 'number') continue;
    marks += Math.round(obtained * 1000);
    most += Math.round(maxMarks * 1000);
  }
  const percent = most === 0 ? null : Math.floor((marks * 2000 + most) / (2 * most)) / 10;
  return { marks: marks / 1000, maxMarks: most / 1000, percent };
}

/** In one exam. A pupil who did not write it has none. */
export function percentOf(result: Result): number | null {
  return typeof result.score === 'number' ? totalOf([result]).percent : null;
}
