import { useEffect, useRef } from 'react';
import type { IssueView } from '#contracts/issues';
import { toastRaised } from './toasts';

const raising = ({ id, since }: IssueView): string => `${id} ${since}`;

/** Announces issues raised since the list first loaded, whether a socket or a poll brought them. */
export function useIssueToasts(open: IssueView[] | undefined): void {
  const known = useRef<Set<string> | null>(null);
  useEffect(() => {
    if (!open) return;
    const before = known.current;
    known.current = new Set([...(before ?? []), ...open.map(raising)]);
    if (before)
      toastRaised(open.filter((issue) => !issue.accountedFor && !before.has(raising(issue))));
  }, [open]);
}
