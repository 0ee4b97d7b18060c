import { MessageCircleWarning } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';

/** Why this family needs a call: what stopped the messages, or what they wrote back. */
export function CallReason({ issue }: { issue: IssueView }): ReactElement | null {
  if (!issue.callReason || issue.accountedFor) return null;
  return (
    <p className="flex gap-1.5 text-sm leading-snug">
      <MessageCircleWarning size={16} className="mt-0.5 shrink-0 text-warn-700" />
      <span className="min-w-0 wrap-anywhere">{issue.callReason}</span>
    </p>
  );
}
