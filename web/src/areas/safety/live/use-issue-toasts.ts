import { useEffect, useRef } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { isMissing } from '#domain/safety/issue';
import { isHeldFrom } from '#domain/safety/alarm';
import { useSession } from '../../../lib/session';
import { armAlarm, soundAlarm } from './alarm';
import { dismissMissing, withdrawMissing } from './missing-news';
import { toastRaised } from './toasts';

const raising = ({ id, since }: IssueView): string => `${id} ${since}`;

/** Whoever pressed Report missing is taken to the card, which an alarm would only cover. */
const isOwnReport = ({ cause, reporterIds }: IssueView, userId?: string): boolean =>
  cause === 'reported' && reporterIds[0] === userId;

/**
 * Announces issues raised since the list first loaded, whether a socket or a poll brought them.
 * At the school, a missing child is heard as well.
 */
export function useIssueToasts(open: IssueView[] | undefined): void {
  const { user } = useSession();
  const userId = user?.id;
  const atSchool = user?.userType === 'school';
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
      (issue) => !issue.accountedFor && !before.has(raising(issue)) && !isOwnReport(issue, userId),
    );
    toastRaised(raised, atSchool ? 'school' : 'parent');
    if (atSchool && raised.some(isMissing)) soundAlarm();
  }, [open, atSchool, userId]);
}
