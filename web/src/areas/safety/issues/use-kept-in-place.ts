import { useQueries } from '@tanstack/react-query';
import { createContext, useState } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { issueQuery } from './queries';

/** How a card tells its list that it is being answered. */
export const KeepInPlace = createContext<(issue: IssueView) => void>(() => undefined);

interface Kept {
  before: IssueView;
  index: number;
}

interface KeptInPlace {
  issues: IssueView[];
  keep: (issue: IssueView) => void;
  release: (issue: IssueView) => void;
  /** A kept issue as it was when it was answered. */
  before: (issue: IssueView) => IssueView | undefined;
}

/**
 * An issue that is answered here stays where it was, in its newest state, until the page is left.
 * The next child's card then cannot slide under a finger, and the answer can be taken back.
 */
export function useKeptInPlace(listed: IssueView[]): KeptInPlace {
  const [kept, setKept] = useState<Kept[]>([]);
  const fetched = useQueries({ queries: kept.map(({ before }) => issueQuery(before.id)) });
  const beforeOf = ({ id }: IssueView): IssueView | undefined =>
    kept.find(({ before }) => before.id === id)?.before;

  const issues = listed.filter((issue) => !beforeOf(issue));
  const places = kept.map(({ before, index }, n) => ({
    index,
    issue: listed.find(({ id }) => id === before.id) ?? fetched[n]?.data ?? before,
  }));
  for (const { index, issue } of places.sort((a, b) => a.index - b.index))
    issues.splice(index, 0, issue);

  return {
    issues,
    before: beforeOf,
    keep(before) {
      const index = issues.findIndex(({ id }) => id === before.id);
      if (index >= 0 && !beforeOf(before)) setKept([...kept, { before, index }]);
    },
    release: ({ id }) => setKept(kept.filter(({ before }) => before.id !== id)),
  };
}
