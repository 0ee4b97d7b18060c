import { useEffect, useRef } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { isMissing } from '#domain/safety/issue';
import { isHeldFrom } from '#domain/safety/alarm';
import { useSession } from '../../../lib/session';
import { armAlarm, soundAlarm } from './alarm';
import { dismissMissing, wasJustReported, withdrawMissing } from './missing-news';
import { toastRaised } from './toasts';

const raising = ({ id, since }: IssueView): string => `${id} ${since}`;

/**
 * Announces issues raised since the list first loaded, whether a socket or a poll brought them.
 * At the school, a missing child is heard as well.
 */
export function useIssueToasts(open: IssueView[] | undefined): void {
  const atSchool = useSession().user?.userType === 'school';
  useEffect(() => (atSchool ? armAlarm() : undefined), [atSchool]);

  // The toast names nobody who has been found, and nobody at all after a sign-out.
  const wasMissing = useRef<string[]>([]);
  useEffect(() => {
    const missing = new Set(open?.filter(isMissing).map(({ id }) => id));
    wasMissing.current.filter((id) => !missing.has(id)).forEach(withdrawMissing);
    wasMissing.current = [...missing];
  }, [open]);
  useEffect(() => dismissMissing, []);

  const known = useRef<Set<string> | null>(null);
  useEffect(() => {
    if (!open) return;
    const before = known.current;
    // A held issue is news to the family once its hold is over.
    const told = open.filter((issue) => !isHeldFrom(issue, atSchool ? 'school' : 'parent'));
    known.current = new Set([...(before ?? []), ...told.map(raising)]);
    if (!before) return;
    const raised = told.filter(
      (issue) =>
        !issue.accountedFor && !before.has(raising(issue)) && !wasJustReported(issue.studentId),
    );
    toastRaised(raised, atSchool ? 'school' : 'parent');
    if (atSchool && raised.some(isMissing)) soundAlarm();
  }, [open, atSchool]);
}
