import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../components/button';
import { Select } from '../../components/choices';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { nameOfPeriod } from '../../areas/attendance/analytics/wording';
import { MarksDistribution } from '../../areas/results/class-results/marks-distribution';
import { NoClassToday } from '../../areas/attendance/registers/no-classes';
import { ResponseTimes } from '../../areas/safety/response-times/response-times';
import { ROSTER_PATH } from '../../areas/school/roster/paths';
import { classesOrAll } from '../../areas/school/settings/class-names';
import { useManagesSchool } from '../../areas/school/settings/queries';
import { type SchoolAndClasses, WithSchool } from '../../areas/school/settings/with-school';
import { EarlyWarningLink } from '../../areas/attendance/analytics/early-warning-link';
import { PeriodPicker } from '../../areas/attendance/analytics/period-picker';
import { useSchoolTrend } from '../../areas/attendance/analytics/queries';
import { SchoolFigures } from '../../areas/attendance/analytics/school-figures';
import { useView } from '../../areas/attendance/analytics/use-view';

export default function SchoolAnalyticsPage(): ReactElement {
  return (
    <WithSchool>
      {(loaded) => (loaded.classes.length > 0 ? <Analytics {...loaded} /> : <NothingYet />)}
    </WithSchool>
  );
}

function NothingYet(): ReactElement {
  const manages = useManagesSchool();
  return (
    <Page title={t('Analytics')}>
      {manages ? (
        <EmptyState
          icon={ChartColumn}
          title={t('Nothing to chart yet')}
          action={<ButtonLink to={ROSTER_PATH}>{t('Import pupils')}</ButtonLink>}
        >
          {t('Add your classes and pupils. The charts fill in as registers are taken.')}
        </EmptyState>
      ) : (
        <NoClassToday />
      )}
    </Page>
  );
}

function Analytics({ school: { today }, classes }: SchoolAndClasses): ReactElement {
  const [view, change] = useView(today);
  const classId = classes.find(({ id }) => id === view.classId)?.id;
  const query = useSchoolTrend({ period: view.period, date: view.date, classId });
  const classPicker = classes.length > 1 && (
    <Select
      aria-label={t('Class')}
      className="max-w-40"
      choices={classesOrAll(classes)}
      value={classId ?? ''}
      onChange={(chosen) => change({ classId: chosen })}
    />
  );
  return (
    <Page title={t('Analytics')} aside={classPicker}>
      <PeriodPicker period={view.period} shown={query.data} today={today} onChange={change} />
      <Loaded query={query} failure={t('Failed to load the analytics')} rows={6}>
        {(trend) => (
          <>
            <SchoolFigures trend={trend} chart={view.chart} onChange={change} />
            <ResponseTimes
              scope={trend.asked}
              periodName={nameOfPeriod(trend.asked.period, trend)}
            />
          </>
        )}
      </Loaded>
      <EarlyWarningLink />
      <MarksDistribution key={classId} classId={classId} />
    </Page>
  );
}
