import { useEffect, useState } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { useAddress } from '../../../components/use-address';
import { useOpenIssues } from './queries';

/**
 * The issue in `?issue=`, open or past, if it needs a sheet, and how to close that. The issue that
 * `topOf` gives has the page's first card, and needs none.
 */
export function useAskedIssue(
  topOf: (open: IssueView[]) => IssueView | undefined,
): [string | null, () => void] {
  const [search, change] = useAddress();
  const open = useOpenIssues().data;
  const id = open ? search.get('issue') : null;
  // Decided once for each issue, so that no sheet appears or goes while somebody is answering.
  const [asked, setAsked] = useState<{ id: string | null; isOnTop: boolean }>();
  if (asked?.id !== id) setAsked({ id, isOnTop: topOf(open ?? [])?.id === id });
  useEffect(() => {
    if (asked?.isOnTop) window.scrollTo(0, 0);
  }, [asked]);
  return [asked?.isOnTop ? null : id, () => change({ issue: '' })];
}
