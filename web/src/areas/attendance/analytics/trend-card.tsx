import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { Tabs } from '../../../components/tabs';
import { TrendChart, type TrendChartProps } from './trend-chart';
import type { View } from './use-view';
import { formatAttendance } from './wording';

interface Props extends TrendChartProps {
  onChart: (chart: View['chart']) => void;
  /** Goes under the percentage. */
  children: ReactNode;
}

const TABS = [
  { value: 'pie', label: t('Pie') },
  { value: 'bar', label: t('Bar') },
  { value: 'line', label: t('Line') },
] as const;

export function TrendCard({ onChart, children, ...props }: Props): ReactElement {
  return (
    <section aria-label={t('Attendance')} className="card flex min-w-0 flex-col gap-4 p-4 md:p-5">
      <div className="flex flex-wrap items-start justify-between gap-3 max-sm:*:w-full">
        <div>
          <h2 className="flex items-baseline gap-2">
            <span className="text-4xl font-bold">{formatAttendance(props.trend.summary)}</span>{' '}
            <span className="text-lg font-bold">{t('Attendance')}</span>
          </h2>
          {props.trend.summary.days > 0 && children}
        </div>
        <Tabs label={t('Chart type')} tabs={TABS} value={props.chart} onChange={onChart} />
      </div>
      <TrendChart {...props} />
    </section>
  );
}
