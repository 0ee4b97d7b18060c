import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { pupilDayPath } from '../../../lib/paths';
import { ChildPage } from '../../school/families/child-page';
import { AttendanceOutlook } from '../early-warning/attendance-outlook';
import { DaysMissed } from './days-missed';
import { PeriodPicker } from './period-picker';
import { usePupilTrend } from './queries';
import { TrendCard } from './trend-card';
import { useView } from './use-view';
import { daysAttended } from './wording';

export default function ParentAnalyticsPage(): ReactElement {
  return (
    <ChildPage title={t('Analytics')}>
      {(student) => <ChildAnalytics student={student} />}
    </ChildPage>
  );
}

function ChildAnalytics({ student: { id, school } }: { student: StudentDetail }): ReactElement {
  const navigate = useNavigate();
  const [{ period, date, chart }, change] = useView(school.today);
  const query = usePupilTrend(id, { period, date });
  return (
    <>
      <PeriodPicker period={period} shown={query.data} today={school.today} onChange={change} />
      <Loaded query={query} failure={t('Failed to load the analytics')} rows={5}>
        {(trend) => {
          const byMonth = trend.asked.period === 'yearly';
          return (
            <>
              <TrendCard
                onePupil
                trend={trend}
                period={trend.asked.period}
                chart={chart}
                onChart={(to) => change({ chart: to })}
                selectLabel={byMonth ? t('See the month') : t('See the day')}
                onPoint={(day) =>
                  byMonth
                    ? change({ period: 'monthly', date: day })
                    : void navigate(pupilDayPath(id, day))
                }
              >
                <p className="text-muted">{daysAttended(trend.summary)}</p>
              </TrendCard>
              {!byMonth && <DaysMissed studentId={id} days={trend.points} />}
            </>
          );
        }}
      </Loaded>
      <AttendanceOutlook studentId={id} />
    </>
  );
}
