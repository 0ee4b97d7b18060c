import { PhoneCall, PhoneMissed } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { describeHappening } from '#domain/safety/issue-text';
import { formatAgo } from '../../../lib/time';

/** So that nobody rings a family that a colleague has just tried. */
export function LastCall({ issue, now }: { issue: IssueView; now: number }): ReactElement | null {
  const { lastCall, studentName } = issue;
  if (!lastCall) return null;
  const Icon = lastCall.outcome === 'spoke' ? PhoneCall : PhoneMissed;
  return (
    <p className="flex gap-1.5 text-sm leading-snug">
      <Icon size={16} className="mt-0.5 shrink-0 text-muted" />
      <span className="min-w-0">
        {describeHappening(studentName, { type: 'called', ...lastCall })}{' '}
        <span className="whitespace-nowrap text-muted">{formatAgo(lastCall.at, now)}</span>
      </span>
    </p>
  );
}
