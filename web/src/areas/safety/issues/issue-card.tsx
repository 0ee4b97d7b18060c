import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { IssueView } from '#contracts/safety/issues';
import { formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { endsSearch, isMissing } from '#domain/safety/issue';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { isAlarming, isHeldFrom } from '#domain/safety/alarm';
import { goesBeyondMarks } from '#domain/causes';
import { isGuardOrAttendant } from '#domain/roles';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { pupilDayPath } from '../../../lib/paths';
import { formatDuration, formatMoment, useNow } from '../../../lib/time';
import { BothMarks } from '../../attendance/marks/both-marks';
import { CardActions } from './card-actions';
import { type Ending, EndSearchDialog } from '../../attendance/marks/end-search-dialog';
import { IssueTimeline } from './issue-timeline';
import { PhoneAnswerDialog } from './phone-answer-dialog';
import { Resolution } from './resolution';
import { useIssueAction } from './use-issue-action';
import { WhereDialog } from './where-dialog';
import { CHECKING_LOOK, lookOf } from './wording';
import { useSession } from '../../../lib/session';

export interface CardProps {
  issue: IssueView;
  side: Side;
  /** Unknown for a moment on a parent's side; the alarm does not wait for it. */
  school: { timeZone: string; phone: string } | undefined;
  /** Shows the timeline from the start, as a missing child's card always does. */
  unfolded?: boolean;
  /** A control at the end of the heading. */
  corner?: ReactNode;
}

/** What staff see besides, which a parent's phone need not download. */
interface StaffParts {
  photo?: ReactNode;
  /** The reader may not open the pupil's own page. */
  unlinked?: boolean;
  /** Between the description and the answers. */
  children?: ReactNode;
  /** Above the marks. */
  aside?: ReactNode;
}

export function IssueCard(props: CardProps & StaffParts): ReactElement {
  const { issue, side, school, unfolded, corner, photo, unlinked, children, aside } = props;
  const isGuard = isGuardOrAttendant(useSession().user?.role);
  const missing = isAlarming(issue, side);
  const checking = isHeldFrom(issue, side);
  const [ending, setEnding] = useState<Ending | null>(null);
  // As it was at the last tap. An answered card keeps both, so that those below it stay put.
  const [shape, setShape] = useState<{ height: number; expanded: boolean } | null>(null);
  const [toggled, setToggled] = useState<boolean | null>(null);
  const [dialog, setDialog] = useState<'where' | 'phone' | null>(null);
  const expanded = toggled ?? unfolded ?? (missing || (shape?.expanded ?? !issue.active));
  const action = useIssueAction(issue);
  const now = useNow();
  const { label, tone, icon: Icon } = checking ? CHECKING_LOOK : lookOf(issue);
  const close = (): void => setDialog(null);

  function resolve(resolved: boolean): void {
    if (!resolved || !missing) action.mutate({ resolved });
    else if (issue.dispute && side === 'school') setEnding('agree');
    else setDialog('where');
  }
  // Somebody else has ended it while the question was open.
  if (ending && !isMissing(issue)) setEnding(null);

  return (
    <article
      aria-label={issue.studentName}
      className={cx('card @container overflow-hidden', missing && 'border-danger-700')}
      style={{ minHeight: issue.accountedFor ? shape?.height : undefined }}
      onClickCapture={({ currentTarget }) => {
        if (!issue.accountedFor) setShape({ height: currentTarget.offsetHeight, expanded });
      }}
    >
      <header
        className={cx(
          'flex flex-wrap items-center gap-x-2 px-4 py-2.5',
          missing ? 'bg-danger-700 text-white' : SOFT[tone],
        )}
      >
        <Icon size={20} />
        <p className="min-w-0 flex-1 font-bold">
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
          <div className="flex items-center gap-3">
            {photo}
            <div className="min-w-0">
              <h3 className="text-xl leading-tight font-bold">
                {unlinked ? (
                  issue.studentName
                ) : (
                  <Link to={pupilDayPath(issue.studentId, issue.date)} className="hover:underline">
                    {issue.studentName}
                  </Link>
                )}
              </h3>
              <p className="text-sm text-muted">
                {t('Class {{className}} · {{date}}', {
                  className: className(issue),
                  date: formatDay(issue.date),
                })}
              </p>
            </div>
          </div>
          <p className={cx('leading-snug', !photo && '-mt-1.5')}>{issue.description}</p>
          {children}
          {side === 'parent' && !issue.accountedFor && issue.owner && (
            <p className="font-semibold">
              {t('At the school, {{owner}} is on it.', { owner: issue.owner })}
            </p>
          )}
          <CardActions
            issue={issue}
            side={side}
            schoolPhone={school?.phone}
            disabled={action.isPending}
            onAnswer={(answer) =>
              endsSearch(issue, answer)
                ? setEnding(answer === 'found' ? 'found' : 'at-home')
                : action.mutate({ answer })
            }
            onAgree={() => setEnding('agree')}
            onPhone={isGuard ? undefined : () => setDialog('phone')}
          />{' '}
        </div>
        <div className="flex flex-col gap-3 border-line p-4 @max-2xl:border-t @2xl:border-l @2xl:p-5">
          {aside}
          {!checking && !isGuard && (
            <>
              {' '}
              {issue.causes.includes('marks') && (
                <BothMarks parent={issue.parentStatus} school={issue.schoolStatus} />
              )}
              <Resolution
                issue={issue}
                side={side}
                disabled={action.isPending}
                onChange={resolve}
              />
            </>
          )}
          <button
            type="button"
            aria-expanded={expanded}
            onClick={() => setToggled(!expanded)}
            className="-my-1.5 flex min-h-11 items-center gap-1 font-semibold text-brand-700"
          >
            {isGuard ? t('Timeline') : t('Timeline and notes')}
            <ChevronDown size={18} className={cx(expanded && 'rotate-180')} />
          </button>
          {expanded && school && (
            <IssueTimeline issue={issue} timeZone={school.timeZone} takesNotes={!isGuard} />
          )}
        </div>
      </div>
      {dialog === 'where' && (
        <WhereDialog issue={issue} side={side} onPhone={() => setDialog('phone')} onClose={close} />
      )}
      {ending && (
        <EndSearchDialog
          name={issue.studentName}
          ending={ending}
          calm={checking}
          beyondMarks={goesBeyondMarks(issue)}
          isFamilyUntold={issue.held}
          busy={action.isPending}
          onConfirm={() =>
            action.mutate(ending === 'agree' ? { resolved: true } : { answer: ending }, {
              onSettled: () => setEnding(null),
            })
          }
          onClose={() => setEnding(null)}
        />
      )}
      {dialog === 'phone' && <PhoneAnswerDialog issue={issue} onClose={close} />}
    </article>
  );
}
