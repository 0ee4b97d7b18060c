import { ListOrdered, MessageSquareOff, ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { isMissing } from '#domain/safety/issue';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { DueClosings } from '../closing/due-closings';
import { SchoolIssueCard } from '../issues/school-issue-card';
import { PastIssues } from '../issues/past-issues';
import { useOpenIssues } from '../issues/queries';
import { KeepInPlace, useKeptInPlace } from '../issues/use-kept-in-place';
import { SoundButton } from '../live/sound-button';
import { StartMuster } from '../muster/start-muster';
import { FleetLine } from '../fleet/fleet-line';
import { useManagesSchool, useSchool } from '../../school/settings/queries';
import { ArrivalsDialog } from './arrivals-dialog';
import { AwaitedPupils } from './awaited-pupils';
import { GateFeed } from './gate-feed';
import { HoldNotice } from './hold-notice';
import { IssueDialog } from './issue-dialog';
import { IssuePile } from './issue-pile';
import { LastAnswers } from './last-answers';
import { LooseEnds } from './loose-ends';
import { MeasuredFigures } from './measured-figures';
import { useDelayedSince, useMonitoring } from './queries';
import { SelectionBar } from './selection-bar';
import { type Pile, triage } from './triage';
import { useSelection } from './use-selection';
import { WhoNeedsACall } from './who-needs-a-call';
import { LivePicture } from '../whereabouts/live-picture';

const URGENT: Pile[] = ['missing', 'calls'];
const LESSER: Pile[] = ['mismatch', 'settled'];

export default function MonitoringPage(): ReactElement {
  const open = useOpenIssues();
  const monitoring = useMonitoring();
  const school = useSchool().data;
  const manages = useManagesSchool();
  const issues = open.data ?? [];
  const morning = monitoring.data;
  const isDelayed = useDelayedSince() !== null;
  const kept = useKeptInPlace(issues);
  const piles = triage(kept.issues, (issue) => kept.before(issue) ?? issue);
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
      onRelease={kept.release}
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
        open.data && (issues.length > 0 || !isDelayed) && <WhoNeedsACall piles={triage(issues)} />
      }
      aside={
        <div className="flex flex-wrap gap-2 *:flex-auto max-sm:w-full max-sm:*:px-2 max-sm:[&_svg]:hidden">
          <SoundButton />
          <StartMuster />
          <ButtonLink variant="secondary" icon={ListOrdered} to="/school-dashboard/alert-ladder">
            {t('Alert ladder')}
          </ButtonLink>
        </div>
      }
    >
      {morning?.holds.map((hold) => (
        <HoldNotice
          key={hold.id}
          hold={hold}
          onArrived={() => setArriving(absentFrom(hold.classId))}
        />
      ))}
      <Loaded query={open} failure={t('Failed to load attendance issues')}>
        {() => (
          // A row of the call list leaves once it is settled.
          <KeepInPlace value={(issue) => isMissing(issue) && kept.keep(issue)}>
            {URGENT.map(pileView)}
          </KeepInPlace>
        )}
      </Loaded>
      {manages && school?.usesBuses && <FleetLine />}
      {school && <AwaitedPupils school={school} />}
      {school && morning?.gateFeed && <GateFeed feed={morning.gateFeed} school={school} />}
      {school?.hasRollCalls && manages && <DueClosings />}
      {school?.attendanceEnabled && <LivePicture />}
      <Loaded query={monitoring} failure={t("Failed to load this morning's figures")} rows={1}>
        {(loaded) => <MeasuredFigures morning={loaded} />}
      </Loaded>
      {pileView('unexplained')}
      {open.data && kept.issues.length === 0 && !isDelayed && (
        <EmptyState icon={ShieldCheck} tone="good" title={t('No open issues')}>
          {t(
            'When a pupil is absent without word, or a register and a family differ, the pupil appears here at once, with the number to call.',
          )}
        </EmptyState>
      )}
      {morning && school && <LooseEnds morning={morning} school={school} onOpen={setOpenId} />}
      {school && <LastAnswers school={school} />}
      {morning && morning.heldByCap > 0 && (
        <Notice
          tone="warn"
          icon={MessageSquareOff}
          title={t("Today's cap on paid messages is reached")}
        >
          {t(
            'WhatsApp and SMS messages held back: {{heldBack}}. Alerts, all-clears, releases and gate codes still go, and so do mail and push. The admin can raise the cap.',
            { heldBack: morning.heldByCap },
          )}
        </Notice>
      )}
      {morning?.smsIsOn === false && (
        <Notice tone="neutral" icon={MessageSquareOff} title={t('SMS is off')}>
          {morning.whatsappIsOn
            ? t(
                'This service has no SMS provider. A family with only a phone number needs a call, unless it has agreed to WhatsApp.',
              )
            : t(
                'This service has no SMS provider, so alerts go by mail and push only. A family with only a phone number needs a call.',
              )}
        </Notice>
      )}
      {LESSER.map(pileView)}
      <PastIssues card={(issue) => <SchoolIssueCard issue={issue} school={school} />} />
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
