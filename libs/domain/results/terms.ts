import type { Span } from '../school/calendar.js';
import { addDays } from '../days.js';
import { groupByName } from './results.js';

/**
 * The days of a term: from the day after the term before it ended, to its own last exam. A late
 * paper, held once the next term's exams have begun, does not stretch it. `exams` are those of one
 * academic year. Null if the term has none.
 */
export function spanOfTerm(
  term: string,
  exams: { term: string; date: string }[],
  yearStart: string,
): Span | null {
  const inOrder = exams.toSorted((a, b) => a.date.localeCompare(b.date));
  const terms = groupByName(inOrder, (exam) => [exam.term]);
  let from = yearStart;
  for (const [index, own] of terms.entries()) {
    const [first] = own;
    const nextBegins = terms[index + 1]?.[0].date;
    const { date: to } = own.findLast(({ date }) => !nextBegins || date < nextBegins) ?? first;
    if (first.term.toLowerCase() === term.toLowerCase()) return { from: from < to ? from : to, to };
    from = addDays(to, 1);
  }
  return null;
}
