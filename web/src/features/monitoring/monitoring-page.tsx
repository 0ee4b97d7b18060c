import { ListOrdered, MessageSquareOff, ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { IssueView } from '#contracts/issues';
import { t } from '#domain/language';
import { ButtonLink } from '../../components/button';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Page } from '../../components/page';
import { formatMoment } from '../../lib/time';
import { IssueCard } from '../issues/issue-card';
import { PastIssues } from '../issues/past-issues';
import { useOpenIssues } from '../issues/queries';
import { SoundButton } from '../live/sound-button';
import { useSchool } from '../school/queries';
import { ArrivalsDialog } from './arrivals-dialog';
import { HoldNotice } from './hold-notice';
import { IssueDialog } from './issue-dialog';
import { IssuePile } from './issue-pile';
import { LooseEnds } from './loose-ends';
import { MeasuredFigures } from './measured-figures';
import { useMonitoring } from './queries';
import { SelectionBar } from './selection-bar';
import { type Pile, triage } from './triage';
import { useSelection } from './use-selection';
import { WhoNeedsACall } from './who-needs-a-call';

const URGENT: Pile[] = ['missing', 'calls', 'unexplained'];
const LESSER: Pile[] = ['mismatch', 'settled'];

export function MonitoringPage(): ReactElement {
  const open = useOpenIssues();
  const monitoring = useMonitoring();
  const school = useSchool().data;
  const issues = open.data ?? [];
  const morning = monitoring.data;
  const piles = triage(issues);
  const selection = useSelection(issues);
  const [openId, setOpenId] = useState<string | null>(null);
  // Fixed when the dialog opens, so that no pupil joins the list unread.
  const [arriving, setArriving] = useState<IssueView[] | null>(null);

  const pileView = (pile: Pile): ReactElement => (
    <IssuePile
      key={pile}
      pile={pile}
      issues={piles[pile]}
      school={school}
      selection={selection}
      onOpen={setOpenId}
    />
  );
  const absentFrom = (classId: string): IssueView[] =>
    issues.filter(
      (issue) => issue.classId === classId && issue.date === school?.today && !issue.accountedFor,
    );

  return (
    <Page
      title={t('Monitoring')}
      lead={
        open.data &&
        (issues.length > 0 || !morning?.delayedSince) && <WhoNeedsACall piles={piles} />
      }
      aside={
        <div className="flex gap-2 *:flex-auto max-sm:w-full">
          <SoundButton />
          <ButtonLink variant="secondary" icon={ListOrdered} to="/school-dashboard/alert-ladder">
            {t('Alert ladder')}
          </ButtonLink>
        </div>
      }
    >
      {morning?.delayedSince && school && (
        <Notice tone="danger" title={t('Alerts are delayed')}>
          {t(
            'Some have been waiting since {{time}}. Marks are saved, but this page may be behind and families may not have been told. Ring the family of any absent pupil.',
            { time: formatMoment(morning.delayedSince, school.timeZone, school.today) },
          )}
        </Notice>
      )}
      <Loaded query={monitoring} failure={t("Failed to load this morning's figures")} rows={1}>
        {(loaded) => <MeasuredFigures morning={loaded} />}
      </Loaded>
      {morning?.holds.map((hold) => (
        <HoldNotice
          key={hold.id}
          hold={hold}
          onArrived={() => setArriving(absentFrom(hold.classId))}
        />
      ))}
      <Loaded query={open} failure={t('Failed to load attendance issues')}>
        {({ length }) =>
          length > 0 ? (
            URGENT.map(pileView)
          ) : morning?.delayedSince ? null : (
            <EmptyState icon={ShieldCheck} tone="good" title={t('No open issues')}>
              {t(
                'When a pupil is absent without word, or a register and a family differ, the pupil appears here at once, with the number to call.',
              )}
            </EmptyState>
          )
        }
      </Loaded>
      {morning && school && <LooseEnds morning={morning} school={school} onOpen={setOpenId} />}
      {morning?.smsIsOn === false && (
        <Notice tone="neutral" icon={MessageSquareOff} title={t('SMS is off')}>
          {t(
            'This service has no SMS provider, so alerts go by mail and push only. A family with only a phone number needs a call.',
          )}
        </Notice>
      )}
      {LESSER.map(pileView)}
      <PastIssues card={(issue) => <IssueCard issue={issue} side="school" school={school} />} />
      <SelectionBar selection={selection} onArrived={() => setArriving(selection.chosen)} />
      {openId && <IssueDialog id={openId} school={school} onClose={() => setOpenId(null)} />}
      {arriving && school && (
        <ArrivalsDialog
          issues={arriving}
          today={school.today}
          onDone={() => {
            selection.set(arriving, false);
            setArriving(null);
          }}
          onClose={() => setArriving(null)}
        />
      )}
    </Page>
  );
}
