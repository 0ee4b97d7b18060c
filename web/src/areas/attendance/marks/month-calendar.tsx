import { type ReactElement, useState } from 'react';
import { formatDay, formatSpan } from '#domain/days';
import { plural, t, tAs } from '#domain/language';
import { PARENT_STATUSES } from '#domain/marks';
import { spanOfMonth } from '#domain/school/calendar';
import { AttendanceBar } from './attendance-bar';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { STATUS_LOOK } from '../../../components/status';
import { cx } from '../../../lib/cx';
import { formatMonth } from '../../../lib/dates';
import { rich } from '../../../lib/rich';
import { MonthArrows } from '../../school/calendar/month-arrows';
import { columnOf, daysOfMonth } from '../../school/calendar/months';
import { WEEKDAYS } from '../../school/calendar/wording';
import { useStudent } from '../../school/settings/queries';
import { lookOfDay, UnmarkedDot } from './day-dot';
import { type PupilOnDay, useAttendance } from './queries';
import { StatusDot } from './status-dot';

const KEY = [...PARENT_STATUSES, 'late'] as const;

interface Props {
  /** Its date is the selected day. */
  subject: PupilOnDay;
  onSelect: (day: string) => void;
}

export function MonthCalendar({
  subject: { studentId, date, today },
  onSelect,
}: Props): ReactElement {
  const [browsed, setBrowsed] = useState<{ month: string; from: string } | null>(null);
  // Choosing a day elsewhere brings the calendar back to that day's month.
  const month = browsed?.from === date ? browsed.month : date.slice(0, 7);
  const { from, to } = spanOfMonth(month);
  const query = useAttendance(studentId, from, to);
  const threshold = useStudent(studentId).data?.school.attendanceThreshold;
  const arrows = (
    <MonthArrows month={month} onChange={(next) => setBrowsed({ month: next, from: date })} />
  );

  return (
    <Section card title={formatMonth(month)} aside={arrows}>
      <div className="-mx-2 grid grid-cols-7 gap-y-1 text-center">
        {WEEKDAYS.map(({ value, short }) => (
          <span key={value} aria-hidden className="text-sm text-muted">
            {short}
          </span>
        ))}
        {daysOfMonth(month).map((day) => {
          const { said, dot } = lookOfDay(query.data, day);
          return (
            <button
              key={day}
              type="button"
              aria-label={`${formatDay(day)}: ${said}`}
              aria-pressed={day === date}
              aria-current={day === today ? 'date' : undefined}
              onClick={() => onSelect(day)}
              style={columnOf(day)}
              className={cx(
                'flex h-12 flex-col items-center justify-center gap-0.5 rounded-xl leading-none md:h-14 md:gap-1',
                day === date ? 'bg-brand-50 ring-2 ring-brand-700' : 'hover:bg-paper',
                day === today && 'font-bold text-brand-700 underline',
                day > today && 'text-muted',
              )}
            >
              {Number(day.slice(8))}
              {dot}
            </button>
          );
        })}
      </div>
      <ul
        aria-label={tAs('legend', 'Key')}
        className="flex flex-wrap gap-x-4 gap-y-1 border-b border-line pb-3 text-sm text-muted *:flex *:items-center *:gap-1.5"
      >
        {KEY.map((status) => (
          <li key={status}>
            <StatusDot status={status} /> {STATUS_LOOK[status].label}
          </li>
        ))}
        <li>
          <StatusDot status="present" hollow /> {t("Parent's mark only")}
        </li>
        <li>
          <UnmarkedDot /> {t('Not marked')}
        </li>
      </ul>
      <Loaded query={query} failure={t('Failed to load attendance records')} rows={1}>
        {({ summary, unmarked, closures }) => (
          <>
            {threshold && (
              <AttendanceBar label={t('This month')} summary={summary} threshold={threshold} />
            )}
            {unmarked > 0 && (
              <p className="text-sm leading-snug text-muted">
                {plural(
                  'Left out: {{count}} working day that the school has not marked.',
                  'Left out: {{count}} working days that the school has not marked.',
                  unmarked,
                )}
              </p>
            )}
            {closures.map((closure) => (
              <p
                key={`${closure.from} ${closure.to} ${closure.name}`}
                className="text-sm leading-snug text-muted"
              >
                {rich('{{name}}: closed {{span}}', {
                  name: <strong className="text-info-700">{closure.name}</strong>,
                  span: formatSpan(closure),
                })}
              </p>
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}
