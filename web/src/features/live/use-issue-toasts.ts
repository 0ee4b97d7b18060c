import { useEffect, useRef } from 'react';
import type { IssueView } from '#contracts/issues';
import { isMissing } from '#domain/issue';
import { useSession } from '../../lib/session';
import { armAlarm, soundAlarm } from './alarm';
import { toastRaised } from './toasts';

const raising = ({ id, since }: IssueView): string => `${id} ${since}`;

/**
 * Announces issues raised since the list first loaded, whether a socket or a poll brought them.
 * At the school, a missing child is heard as well.
 */
export function useIssueToasts(open: IssueView[] | undefined): void {
  const atSchool = useSession().user?.userType === 'school';
  useEffect(() => (atSchool ? armAlarm() : undefined), [atSchool]);

  const known = useRef<Set<string> | null>(null);
  useEffect(() => {
    if (!open) return;
    const before = known.current;
    known.current = new Set([...(before ?? []), ...open.map(raising)]);
    if (!before) return;
    const raised = open.filter((issue) => !issue.accountedFor && !before.has(raising(issue)));
    toastRaised(raised);
    if (atSchool && raised.some(isMissing)) soundAlarm();
  }, [open, atSchool]);
}
