import { Contrast, Minus, Sun } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ClosureView, SchoolView } from '#contracts/school/settings';
import type { ShiftView } from '#contracts/school/shifts';
import { isWithin, isWorkingDay } from '#domain/school/calendar';
import { formatDay } from '#domain/days';
import { plural, t, tAs } from '#domain/language';
import { Section } from '../../../components/page';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { formatMonth } from '../../../lib/dates';
import { MonthArrows } from './month-arrows';
import { columnOf, daysOfMonth } from './months';
import { WEEKDAYS } from './wording';

const KINDS = {
  off: { label: t('Day off'), look: SOFT.neutral, icon: Minus },
  closed: { label: t('Closed'), look: SOFT.info, icon: Sun },
  partly: { label: t('Some classes closed'), look: SOFT.warn, icon: Contrast },
};

/** What the week's rules and the closures come to, day by day. */
export function SchoolMonth({
  school: { week, today },
  shifts,
  closures,
}: {
  school: SchoolView;
  shifts: ShiftView[];
  closures: ClosureView[];
}): ReactElement {
  const [month, setMonth] = useState(today.slice(0, 7));

  const inUse = shifts.filter(({ classIds }) => classIds.length > 0);
  const weeks = inUse.length > 0 ? inUse.map((shift) => shift.week) : [week];

  function kindOf(day: string): (typeof KINDS)['off'] | null {
    const covering = closures.filter((closure) => isWithin(day, closure));
    if (covering.some(({ classIds }) => !classIds)) return KINDS.closed;
    const off = weeks.filter((each) => !isWorkingDay(each, day));
    if (off.length === weeks.length) return KINDS.off;
    return covering.length + off.length > 0 ? KINDS.partly : null;
  }

  const days = daysOfMonth(month).map((day) => ({ day, kind: kindOf(day) }));
  const open = days.filter(({ kind }) => !kind || kind === KINDS.partly).length;
  return (
    <Section
      card
      title={formatMonth(month)}
      lead={plural('{{count}} working day', '{{count}} working days', open)}
      aside={<MonthArrows month={month} onChange={setMonth} />}
    >
      <div aria-hidden className="-mb-2 grid grid-cols-7 gap-1 text-center text-sm text-muted">
        {WEEKDAYS.map(({ value, short }) => (
          <span key={value}>{short}</span>
        ))}
      </div>
      <ol className="grid grid-cols-7 gap-1">
        {days.map(({ day, kind }, index) => (
          <li
            key={day}
            aria-label={`${formatDay(day)}: ${kind?.label ?? t('Working day')}`}
            aria-current={day === today ? 'date' : undefined}
            style={columnOf(day)}
            className={cx(
              'flex h-12 flex-col items-center gap-1 rounded-xl pt-2 leading-none md:h-14 md:pt-3',
              kind?.look,
              day === today && 'font-bold ring-2 ring-brand-700',
            )}
          >
            {index + 1}
            {kind && <kind.icon size={14} />}
          </li>
        ))}
      </ol>
      <ul
        aria-label={tAs('legend', 'Key')}
        className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-muted"
      >
        {Object.values(KINDS).map(({ label, look, icon: Icon }) => (
          <li key={label} className="flex items-center gap-1.5">
            <Icon size={20} className={cx('rounded-md p-0.5', look)} /> {label}
          </li>
        ))}
      </ul>
    </Section>
  );
}
