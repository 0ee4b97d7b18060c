import type { ReactElement } from 'react';
import type { Trend } from '#contracts/attendance/analytics';
import { partsOfDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { addCounts, summarise } from '#domain/attendance/percentage';
import type { Period } from '#domain/attendance/periods';
import { BarChart } from '../../../components/charts/bar-chart';
import type { Colour } from '../../../components/charts/chart-data';
import { LineChart } from '../../../components/charts/line-chart';
import { PieChart } from '../../../components/charts/pie-chart';
import { STATUS_LOOK } from '../../../components/status';
import type { View } from './use-view';
import { formatAttendance, nameOfPeriod, NO_MARKS, periodOfPoint } from './wording';

export interface TrendChartProps {
  trend: Trend;
  period: Period;
  chart: View['chart'];
  /** One pupil's marks are days; a class's are pupils' days. */
  onePupil?: boolean;
  selectLabel?: string;
  onPoint: (date: string) => void;
  onStatus?: (status: Status) => void;
}

/** From the foot of a bar upwards. A holiday counts for nothing, so it is not drawn. */
const DRAWN: [Status, Colour][] = [
  ['present', 'good'],
  ['late', 'goodSoft'],
  ['on-duty', 'info'],
  ['half-day', 'warn'],
  ['leave', 'dangerSoft'],
  ['absent', 'danger'],
];

export function TrendChart(props: TrendChartProps): ReactElement {
  const { trend, period, chart, onePupil, onStatus } = props;
  const slices = DRAWN.map(([key, colour]) => ({
    key,
    colour,
    label: STATUS_LOOK[key].label,
    value: trend.counts[key] ?? 0,
  })).filter(({ value }) => value > 0);
  const byMonth = period === 'yearly';
  const pupils = byMonth || chart === 'pie' ? t('Pupil-days') : t('Pupils');
  const unit = onePupil ? t('Days') : pupils;

  if (chart === 'pie') {
    return (
      <PieChart
        label={t('Attendance by status')}
        category={t('Status')}
        unit={unit}
        data={slices}
        empty={NO_MARKS}
        onSelect={onStatus && (({ key }: { key: Status }) => onStatus(key))}
      />
    );
  }

  const points = trend.points.map((point) => {
    const { weekday, date, month } = partsOfDay(point.date);
    return {
      ...point,
      key: point.date,
      label: byMonth ? month : period === 'weekly' ? weekday : date,
      title: nameOfPeriod(periodOfPoint(period), { from: point.date, to: point.date }),
    };
  });
  const shared = {
    label: byMonth ? t('Attendance by month') : t('Attendance by day'),
    category: byMonth ? t('Month') : t('Day'),
    empty: NO_MARKS,
    selectLabel: props.selectLabel,
    onSelect: ({ key }: { key: string }) => props.onPoint(key),
  };

  if (chart === 'bar') {
    return (
      <BarChart
        {...shared}
        stacked
        unit={unit}
        series={slices.map(({ label, colour }) => ({ name: label, colour }))}
        data={points.map(({ counts, summary, ...point }) => ({
          ...point,
          values: slices.map(({ key }) => (summary.days > 0 ? (counts[key] ?? 0) : null)),
          note:
            summary.days > 0
              ? t('Attendance: {{percent}}', { percent: formatAttendance(summary) })
              : undefined,
        }))}
      />
    );
  }

  // One pupil's day is all or nothing, so the line follows the period's percentage so far.
  const running = onePupil && !byMonth;
  const soFar = (index: number): number | null =>
    summarise(addCounts(points.slice(0, index + 1).map(({ counts }) => counts))).percent;
  return (
    <LineChart
      {...shared}
      percent
      unit={running ? t('Attendance so far (%)') : t('Attendance (%)')}
      series={[{ name: running ? t('So far') : t('Attendance'), colour: 'brand' }]}
      threshold={{
        value: trend.threshold,
        name: t('School’s minimum, {{percent}}%', { percent: trend.threshold }),
      }}
      data={points.map(({ summary, ...point }, index) => ({
        ...point,
        values: [running && summary.days > 0 ? soFar(index) : summary.percent],
      }))}
    />
  );
}
