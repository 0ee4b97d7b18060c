import { type ReactElement, useState } from 'react';
import { daysOf } from '#domain/school/calendar';
import { addDays, formatDay, partsOfDay } from '#domain/days';
import { t } from '#domain/language';
import { LineChart } from '../../components/charts/line-chart';
import { Loaded } from '../../components/loaded';
import { PupilsDialog } from '../../areas/attendance/analytics/pupils-dialog';
import { useSchoolTrend } from '../../areas/attendance/analytics/queries';

/** Last week stands beside this one, so that a Monday too has a trend. */
export default function WeekChart({ today }: { today: string }): ReactElement {
  const thisWeek = useSchoolTrend({ period: 'weekly', date: today });
  const lastWeek = useSchoolTrend({ period: 'weekly', date: addDays(today, -7) });
  const [day, setDay] = useState<string | null>(null);
  const failure = t('Failed to load the analytics');
  return (
    <>
      <Loaded query={thisWeek} failure={failure}>
        {(current) => (
          <Loaded query={lastWeek} failure={failure}>
            {(previous) => (
              <LineChart
                percent
                height={200}
                label={t('Attendance by day')}
                category={t('Day')}
                unit={t('Attendance (%)')}
                empty={t('The trend will show once a register is taken this week.')}
                series={[
                  { name: t('This week'), colour: 'brand' },
                  { name: t('Last week'), colour: 'neutral' },
                ]}
                data={daysOf(current).map((key, index) => ({
                  key,
                  label: partsOfDay(key).weekday,
                  title: formatDay(key),
                  values: [current, previous].map(
                    ({ points }) => points[index]?.summary.percent ?? null,
                  ),
                }))}
                onSelect={({ key, values }) => setDay(values[0] === null ? addDays(key, -7) : key)}
              />
            )}
          </Loaded>
        )}
      </Loaded>
      {day && (
        <PupilsDialog
          title={formatDay(day)}
          query={{ period: 'daily', date: day }}
          onClose={() => setDay(null)}
        />
      )}
    </>
  );
}
