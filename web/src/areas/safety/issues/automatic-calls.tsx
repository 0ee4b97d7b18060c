import { PhoneCall, PhoneMissed, PhoneOutgoing } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { describeCall, isHeard, isUnderWay } from '#domain/messages/calls';
import { formatAgo } from '../../../lib/time';

/** So that the office rings whoever the automatic calls have not reached, and not a busy line. */
export function AutomaticCalls({
  issue: { calls },
  now,
}: {
  issue: IssueView;
  now: number;
}): ReactElement | null {
  if (calls.length === 0) return null;
  return (
    <ul aria-label={t('Automatic calls')} className="flex flex-col gap-1 text-sm leading-snug">
      {calls.map(({ at, whom, status }, index) => {
        const Icon = isUnderWay(status) ? PhoneOutgoing : isHeard(status) ? PhoneCall : PhoneMissed;
        return (
          <li key={index} className="flex gap-1.5">
            <Icon size={16} className="mt-0.5 shrink-0 text-muted" />
            <span className="min-w-0">
              {t('Automatic call to {{whom}}: {{status}}.', {
                whom: whom ?? t('a guardian'),
                status: describeCall(status),
              })}{' '}
              <span className="whitespace-nowrap text-muted">{formatAgo(at, now)}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
