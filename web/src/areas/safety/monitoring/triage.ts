import type { IssueView } from '#contracts/safety/issues';
import { isMissing } from '#domain/safety/issue';

export type Pile = 'missing' | 'calls' | 'unexplained' | 'mismatch' | 'settled';
export type Piles = Record<Pile, IssueView[]>;

export function pileOf(issue: IssueView): Pile {
  if (isMissing(issue)) return 'missing';
  if (issue.accountedFor || issue.schoolResolved) return 'settled';
  return issue.onCallList ? 'calls' : issue.kind;
}

/**
 * Each issue is in one pile. The latest day leads, and within it the longest wait, so that a new
 * issue does not move the one that somebody is working on. `placedAs` gives the state to go by.
 */
export function triage(issues: IssueView[], placedAs = (issue: IssueView) => issue): Piles {
  const piles: Piles = { missing: [], calls: [], unexplained: [], mismatch: [], settled: [] };
  const ordered = issues.toSorted(
    (a, b) => b.date.localeCompare(a.date) || placedAs(a).since.localeCompare(placedAs(b).since),
  );
  for (const issue of ordered) piles[pileOf(placedAs(issue))].push(issue);
  return piles;
}
