import { ArrowRight, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { formatDay } from '#domain/days';
import { isMissing } from '#domain/safety/issue';
import { plural, t } from '#domain/language';
import { ButtonLink } from '../../components/button';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Page } from '../../components/page';
import { issuesPathOf } from '../../lib/paths';
import { listed } from '../../lib/words';
import { EarlyWarningLink } from '../../areas/attendance/analytics/early-warning-link';
import { DemoGuide } from '../../areas/operations/demo/demo-guide';
import { SchoolUpcomingExams } from '../../areas/results/exams/upcoming-exams';
import { FleetLine } from '../../areas/safety/fleet/fleet-line';
import { DueClosings } from '../../areas/safety/closing/due-closings';
import { useOpenIssues } from '../../areas/safety/issues/queries';
import { AwaitedPupils } from '../../areas/safety/monitoring/awaited-pupils';
import { DueRolls } from '../../areas/safety/rolls/roll-links';
import { ComingTrips } from '../../areas/safety/trips/coming-trips';
import { NoClassToday } from '../../areas/attendance/registers/no-classes';
import { useClasses, useManagesSchool, useSchool } from '../../areas/school/settings/queries';
import { ClassGrid } from './class-grid';
import { SetupChecklist } from './setup-checklist';
import { TodayFigures } from './today-figures';
import { WeekTrend } from './week-trend';

export default function SchoolOverviewPage(): ReactElement {
  return (
    <Loaded query={useSchool()} failure={t('Failed to load the school')} rows={5}>
      {(school) => <Overview school={school} />}
    </Loaded>
  );
}

function Overview({ school }: { school: SchoolView }): ReactElement {
  const manages = useManagesSchool();
  const classes = useClasses(school.today);
  const checklist = manages && <SetupChecklist school={school} />;
  const anyMarked = classes.data?.some(({ marked }) => marked > 0);
  const missing = useOpenIssues().data?.filter(isMissing) ?? [];
  return (
    <Page title={t('Overview')} lead={t('Today, {{day}}', { day: formatDay(school.today) })}>
      {missing.length > 0 && (
        <div className="on-dark flex flex-wrap items-center gap-4 rounded-2xl bg-danger-700 p-4 text-white md:p-6">
          <Siren size={32} />
          <div className="min-w-0 flex-1 basis-48">
            <h2 className="text-xl leading-tight font-bold">
              {plural(
                '{{count}} child is missing',
                '{{count}} children are missing',
                missing.length,
              )}
            </h2>
            <p>{listed(missing.map(({ studentName }) => studentName))}</p>
          </div>
          <ButtonLink to={issuesPathOf('school')} variant="secondary" className="max-sm:w-full">
            {t('See whom to call')} <ArrowRight size={18} />
          </ButtonLink>
        </div>
      )}
      {manages && school.usesBuses && <FleetLine onlyInTrouble />}
      {missing.length === 0 && <DemoGuide side="school" />}
      <AwaitedPupils school={school} />
      {school.hasRollCalls && manages && <DueClosings />}
      {school.hasRollCalls && <DueRolls school={school} />}
      <ComingTrips today={school.today} />
      {school.rejected && (
        <Notice
          tone="danger"
          title={t('Your school has not been approved')}
          action={
            <ButtonLink to="/support" variant="secondary">
              {t('Contact us')}
            </ButtonLink>
          }
        >
          {t(
            'It is not in search, and its families get no alerts. If this is a mistake, please contact us.',
          )}
        </Notice>
      )}
      {manages && !school.approved && !school.rejected && (
        <Notice tone="warn" title={t('Your school is waiting for approval')}>
          {t(
            'You can set everything up now. Until the Haazir admin approves it, parents cannot find the school and no alerts go to families.',
          )}
        </Notice>
      )}
      <Loaded query={classes} failure={t('Failed to load attendance records')} rows={4}>
        {(all) => (
          <>
            {all.length > 0 && <TodayFigures classes={all} />}
            {/* Once registers are coming in, they matter more than what is left to set up. */}
            {!anyMarked && checklist}
            {!manages && all.length === 0 && <NoClassToday />}
            {all.length > 0 && school.attendanceEnabled && (
              <ClassGrid classes={all} today={school.today} />
            )}
            {anyMarked && checklist}
            {all.length > 0 && (
              <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
                <div className="flex flex-col gap-4 lg:gap-6">
                  <WeekTrend today={school.today} />
                  <EarlyWarningLink />
                </div>
                <SchoolUpcomingExams />
              </div>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
