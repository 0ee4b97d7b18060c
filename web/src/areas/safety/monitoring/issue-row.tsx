import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { isMissing } from '#domain/safety/issue';
import { t } from '#domain/language';
import { cx } from '../../../lib/cx';
import { formatDuration } from '../../../lib/time';
import { AutomaticCalls } from '../issues/automatic-calls';
import { CallReason } from '../issues/call-reason';
import { GuardianList } from '../issues/guardian-list';
import { LastCall } from '../issues/last-call';
import { OnIt } from '../issues/on-it';
import { isStopQuestion } from '#domain/stop-question';
import { lookOf } from '../issues/wording';
import { Tick } from './tick';
import { pileOf } from './triage';
import type { Selection } from './use-selection';

interface Props {
  issue: IssueView;
  today: string | undefined;
  now: number;
  selection: Selection;
  onOpen: (id: string) => void;
}

/** An issue in a line, with the numbers to ring if it needs a call. */
export function IssueRow({ issue, today, now, selection, onOpen }: Props): ReactElement {
  const pile = pileOf(issue);
  const missing = isMissing(issue);
  const toCall = missing || pile === 'calls';
  const waited = formatDuration(now - Date.parse(issue.since));
  const facts = [
    className(issue),
    today && issue.date !== today && formatDay(issue.date),
    (pile === 'calls' || pile === 'settled' || isStopQuestion(issue)) && lookOf(issue).label,
    !missing && pile !== 'settled' && issue.date === today && waited,
    issue.dispute && t('The guardians disagree'),
    !toCall &&
      !issue.accountedFor &&
      issue.owner &&
      t('{{owner}} is on it', { owner: issue.owner }),
  ];
  return (
    <li className={cx('card min-w-0', missing && 'border-danger-700')}>
      <div className="flex items-center">
        <button
          type="button"
          aria-haspopup="dialog"
          className="min-h-11 min-w-0 flex-1 rounded-2xl py-2 pr-1 pl-3.5 text-left leading-tight"
          onClick={() => onOpen(issue.id)}
        >
          <span className="flex items-center gap-0.5 font-semibold text-brand-700">
            <span className="min-w-0">{issue.studentName}</span> <ChevronRight size={16} />
          </span>{' '}
          <span className="block text-sm leading-tight text-muted">
            {missing && (
              <b className="text-danger-700">
                {t('Missing for {{duration}}', { duration: waited })} ·{' '}
              </b>
            )}
            {facts.filter(Boolean).join(' · ')}
          </span>
        </button>
        {pile !== 'settled' && <Tick issue={issue} selection={selection} />}
      </div>
      {toCall && (
        <div className="flex flex-col gap-2 px-3.5 pb-3.5">
          <GuardianList issue={issue} />
          <CallReason issue={issue} />
          <AutomaticCalls issue={issue} now={now} />
          <LastCall issue={issue} now={now} />
          <OnIt issue={issue} />
        </div>
      )}
    </li>
  );
}
