import type { ReactElement } from 'react';
import type { SchoolTrend } from '#contracts/attendance/analytics';
import { daysOf } from '#domain/school/calendar';
import { formatDay, partsOfDay } from '#domain/days';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { cx } from '../../../lib/cx';
import { columnOf, daysOfMonth } from '../../school/calendar/months';
import { WEEKDAYS } from '../../school/calendar/wording';
import { heatOf, heatsFor, NO_HEAT } from './heat';
import { formatAttendance } from './wording';

interface Props {
  trend: SchoolTrend;
  /** A year's days are too small to touch, so each month opens as a whole. */
  byMonth: boolean;
  onDay: (date: string) => void;
  onMonth: (date: string) => void;
}

export function HeatMap(props: Props): ReactElement {
  const lead = props.byMonth
    ? t('Choose a month to see its days.')
    : t('Choose a day to see who was away.');
  return (
    <Section card title={t('Day by day')} lead={lead}>
      {props.byMonth ? <Months {...props} /> : <Days {...props} />}
      <ul className="flex flex-wrap gap-x-4 text-sm text-muted">
        {[...heatsFor(props.trend.threshold), NO_HEAT].map(({ label, look }) => (
          <li key={label} className="flex items-center gap-1.5">
            <span className={cx('size-3 rounded-sm ring-1 ring-ink/20', look)} /> {label}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Days({ trend, onDay }: Props): ReactElement {
  const summaries = new Map(trend.days.map(({ date, summary }) => [date, summary]));
  return (
    <div className="-mx-3.5 grid grid-cols-7 gap-0.5 text-center text-sm sm:mx-0 sm:gap-1">
      {WEEKDAYS.map(({ value, short }) => (
        <span key={value} aria-hidden className="text-muted">
          {short}
        </span>
      ))}
      {daysOf(trend).map((day) => {
        const summary = summaries.get(day);
        return (
          <button
            key={day}
            type="button"
            disabled={!summary}
            style={columnOf(day)}
            className={cx(
              'relative flex h-12 flex-col items-center justify-center rounded-lg leading-tight ring-ink enabled:hover:ring-2 disabled:cursor-default',
              heatOf(summary, trend.threshold),
            )}
            onClick={() => onDay(day)}
          >
            <span aria-hidden>{partsOfDay(day).date}</span>
            <span className="sr-only">{formatDay(day)}: </span>
            <span className={summary ? 'text-xs font-bold sm:text-sm' : 'sr-only'}>
              {summary ? formatAttendance(summary) : NO_HEAT.label}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function Months({ trend, onMonth }: Props): ReactElement {
  const summaries = new Map(trend.days.map(({ date, summary }) => [date, summary]));
  return (
    <div className="-mx-1.5 grid grid-cols-2 gap-1 sm:grid-cols-4 lg:grid-cols-6">
      {trend.points.map(({ date, summary }) => (
        <button
          key={date}
          type="button"
          className="flex flex-col rounded-xl border border-transparent p-1.5 hover:border-brand-200"
          onClick={() => onMonth(date)}
        >
          <span className="flex w-full justify-between gap-1">
            <span className="font-semibold">{partsOfDay(date).month}</span>{' '}
            {formatAttendance(summary)}
          </span>
          <span className="grid w-full grid-cols-7 gap-0.5">
            {daysOfMonth(date.slice(0, 7)).map((day) => (
              <span
                key={day}
                style={columnOf(day)}
                className={cx(
                  'aspect-square rounded-xs',
                  heatOf(summaries.get(day), trend.threshold),
                )}
              />
            ))}
          </span>
        </button>
      ))}
    </div>
  );
}
