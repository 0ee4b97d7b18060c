import type { ReactElement } from 'react';
import type { MonthlyRegister, RegisterTotals } from '#contracts/attendance/reports';
import { formatDay, weekdayOf } from '#domain/days';
import { t } from '#domain/language';
import {
  CELL_CODES,
  percentText,
  type RegisterCell,
  remarksOf,
} from '#domain/attendance/monthly-register';
import { isBelow, type Summary } from '#domain/attendance/percentage';
import { SheetTable } from '../../../components/print-sheet';
import { cx } from '../../../lib/cx';
import { formatMonth, weekdayName } from '../../../lib/dates';
import './register-grid.css';

type Day = MonthlyRegister['days'][number];

const INKS: Partial<Record<RegisterCell, string>> = {
  absent: 'bg-danger-50 font-bold text-danger-700',
  leave: 'bg-danger-50 font-bold text-danger-700',
  'half-day': 'bg-warn-50 font-bold text-warn-700',
};

const DAILY: { label: string; of: (day: Day) => number }[] = [
  { label: t('Attended'), of: (day) => day.attended },
  { label: t('Missed'), of: (day) => day.days - day.attended },
  { label: t('On roll'), of: (day) => day.enrolled },
];

/** "12½", which is narrower than 12.5 and is what a teacher would write. */
const withHalf = (count: number): string => String(count).replace(/^0\.5$|\.5$/, '½');
const outOf = ({ attended, days }: Summary): string =>
  days ? `${withHalf(attended)}/${days}` : '–';
const shade = (day?: Day): string | undefined =>
  day && (day.closed || !day.workingDay) ? 'bg-wash' : undefined;

export function RegisterGrid({ register }: { register: MonthlyRegister }): ReactElement {
  const { className, month, days, items, totals, threshold } = register;
  const title = `${className} · ${formatMonth(month)}`;
  return (
    <SheetTable label={title} className="register-grid">
      <thead>
        <tr>
          <th scope="col" className="register-name">
            {/* The head repeats on each side, which the sheet's heading does not. */}
            {title}
          </th>
          {days.map((day, index) => (
            <th key={day.date} scope="col" aria-label={formatDay(day.date)} className={shade(day)}>
              {index + 1}
              <span className="block font-normal">
                {weekdayName(weekdayOf(day.date), 'narrow')}
              </span>
            </th>
          ))}
          {[t('This month'), t('Brought forward'), t('Total'), '%'].map((header) => (
            <th key={header} scope="col" className="register-sum">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((pupil) => (
          <tr key={pupil.studentId}>
            <th scope="row" className="register-name">
              {pupil.rollNo && <span className="font-normal">{pupil.rollNo}. </span>}
              {pupil.name}
              <span className="block font-normal">{remarksOf(pupil)}</span>
            </th>
            {pupil.cells.map((cell, index) => (
              <td key={index} className={(cell && INKS[cell]) ?? shade(days[index])}>
                {cell && CELL_CODES[cell]}
              </td>
            ))}
            <Sums totals={pupil} short={isBelow(pupil.total, threshold)} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        {DAILY.map(({ label, of }, index) => (
          <tr key={label}>
            <th scope="row" className="register-name">
              {label}
            </th>
            {days.map((day) => (
              <td key={day.date} className={cx('font-semibold', shade(day))}>
                {day.days > 0 && withHalf(of(day))}
              </td>
            ))}
            {index === 0 ? <Sums totals={totals} short={false} /> : <td colSpan={4} />}
          </tr>
        ))}
      </tfoot>
    </SheetTable>
  );
}

function Sums({ totals, short }: { totals: RegisterTotals; short: boolean }): ReactElement {
  return (
    <>
      <td className="register-sum">{outOf(totals.thisMonth)}</td>
      <td className="register-sum">{outOf(totals.broughtForward)}</td>
      <td className="register-sum">{outOf(totals.total)}</td>
      <td className={cx('register-sum font-bold', short && 'text-danger-700')}>
        {percentText(totals.total)}
        {short && '*'}
      </td>
    </>
  );
}
