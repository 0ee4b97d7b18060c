import { ChevronDown, PhoneIncoming } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { IssueView } from '#contracts/issues';
import { formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { isMissing } from '#domain/issue';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Button } from '../../components/button';
import { CallLink } from '../../components/call-link';
import { SOFT } from '../../components/tones';
import { cx } from '../../lib/cx';
import { pupilDayPath } from '../../lib/paths';
import { formatDuration, formatMoment, useNow } from '../../lib/time';
import { BothMarks } from '../attendance/both-marks';
import { AnswerButtons } from './answer-buttons';
import { GuardianList } from './guardian-list';
import { IssueTimeline } from './issue-timeline';
import { OnIt } from './on-it';
import { PhoneAnswerDialog } from './phone-answer-dialog';
import { useIssueAction } from './queries';
import { Resolution } from './resolution';
import { WhereDialog } from './where-dialog';
import { lookOf } from './wording';

interface Props {
  issue: IssueView;
  side: Side;
  /** Unknown for a moment on a parent's side; the alarm does not wait for it. */
  school: { timeZone: string; phone: string } | undefined;
  /** Shows the timeline from the start, as a missing child's card always does. */
  unfolded?: boolean;
  /** A control at the end of the heading. */
  corner?: ReactNode;
}

export function IssueCard({ issue, side, school, unfolded, corner }: Props): ReactElement {
  const missing = isMissing(issue);
  const [toggled, setToggled] = useState<boolean | null>(null);
  const [dialog, setDialog] = useState<'where' | 'phone' | null>(null);
  const expanded = toggled ?? unfolded ?? (missing || !issue.active);
  const action = useIssueAction(issue);
  const now = useNow();
  const { label, tone, icon: Icon } = lookOf(issue);
  const close = (): void => setDialog(null);

  return (
    <article
      aria-label={issue.studentName}
      className={cx('card @container overflow-hidden', missing && 'border-danger-700')}
    >
      <header
        className={cx(
          'flex flex-wrap items-center gap-x-2 px-4 py-2.5',
          missing ? 'bg-danger-700 text-white' : SOFT[tone],
        )}
      >
        <Icon size={20} />
        <p className="flex-auto font-bold">
          {missing
            ? t('Missing for {{duration}}', {
                duration: formatDuration(now - Date.parse(issue.since)),
              })
            : label}
        </p>
        {school && !issue.accountedFor && (
          <p className="text-sm @max-sm:hidden">
            {t('since {{time}}', {
              time: formatMoment(issue.since, school.timeZone, issue.date),
            })}
          </p>
        )}
        {corner}
      </header>
      <div className="grid grid-cols-1 @2xl:grid-cols-2">
        <div className="flex flex-col gap-3 p-4 @2xl:p-5">
          <div>
            <h3 className="text-xl leading-tight font-bold">
              <Link to={pupilDayPath(issue.studentId, issue.date)} className="hover:underline">
                {issue.studentName}
              </Link>
            </h3>
            <p className="text-sm text-muted">
              {t('Class {{className}} · {{date}}', {
                className: className(issue),
                date: formatDay(issue.date),
              })}
            </p>
            <p className="mt-1.5 leading-snug">{issue.description}</p>
          </div>
          {side === 'school' && !issue.accountedFor && <OnIt issue={issue} />}
          {side === 'parent' && !issue.accountedFor && issue.owner && (
            <p className="font-semibold">
              {t('At the school, {{owner}} is on it.', { owner: issue.owner })}
            </p>
          )}
          {side === 'school' && issue.active && <GuardianList issue={issue} />}
          {side === 'parent' && school && missing && (
            <>
              <CallLink urgent phone={school.phone}>
                {t('Ring the school')}
              </CallLink>
              <p className="-mb-1 text-sm text-muted">
                {t('Only if you are sure, since it ends the search:')}
              </p>
            </>
          )}
          <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden">
            <AnswerButtons
              issue={issue}
              side={side}
              disabled={action.isPending}
              onAnswer={(answer) => action.mutate({ answer })}
            />
            {side === 'parent' && school && issue.active && !missing && (
              <CallLink phone={school.phone}>{t('Ring the school')}</CallLink>
            )}
            {side === 'school' && issue.active && (
              <Button variant="secondary" icon={PhoneIncoming} onClick={() => setDialog('phone')}>
                {t("Record a guardian's answer")}
              </Button>
            )}
          </div>
        </div>
        <div className="flex flex-col gap-3 border-line p-4 @max-2xl:border-t @2xl:border-l @2xl:p-5">
          <BothMarks parent={issue.parentStatus} school={issue.schoolStatus} />
          <Resolution
            issue={issue}
            side={side}
            disabled={action.isPending}
            onChange={(resolved) =>
              resolved && missing ? setDialog('where') : action.mutate({ resolved })
            }
          />
          <button
            type="button"
            aria-expanded={expanded}
            onClick={() => setToggled(!expanded)}
            className="-my-1.5 flex min-h-11 items-center gap-1 font-semibold text-brand-700"
          >
            {t('Timeline and notes')}
            <ChevronDown size={18} className={cx(expanded && 'rotate-180')} />
          </button>
          {expanded && school && <IssueTimeline issue={issue} timeZone={school.timeZone} />}
        </div>
      </div>
      {dialog === 'where' && (
        <WhereDialog issue={issue} side={side} onPhone={() => setDialog('phone')} onClose={close} />
      )}
      {dialog === 'phone' && <PhoneAnswerDialog issue={issue} onClose={close} />}
    </article>
  );
}
