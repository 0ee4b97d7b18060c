import type { Score } from './scores.js';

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

/** Parents see no figure that is drawn from fewer pupils, since it would give away their marks. */
export const FEWEST_PUPILS = 5;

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

/** Groups in order of first appearance, by texts that match without regard to case. */
export function groupByName<Item>(
  items: Item[],
  namesOf: (item: Item) => (string | number)[],
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = namesOf(item).join('\n').toLowerCase();
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** A sitting is the exams that share a name, a term and an academic year, such as a half-yearly. */
export function sittingsOf<Item extends { exam: string; term: string; year: number }>(
  exams: Item[],
): [Item, ...Item[]][] {
  return groupByName(exams, ({ exam, term, year }) => [exam, term, year]);
}
