import type { MonthlyRegister, RegisterTotals, Shortage } from '#contracts/attendance/reports';
import { t } from '#domain/language';
import { CELL_CODES, percentText, remarksOf } from '#domain/attendance/monthly-register';
import type { Summary } from '#domain/attendance/percentage';
import type { Column, Listing } from '../../files/download.js';

interface Named {
  name: string;
  rollNo?: string | null;
  admissionNo?: string | null;
}

/** A pupil's line of the register, or one of the daily totals under them. */
type Line = Named & Partial<RegisterTotals> & { cells: string[]; remarks?: string };

const nameColumns = (): Column<Named>[] => [
  { header: t('Roll No'), width: 8, value: ({ rollNo }) => rollNo },
  { header: t('Admission No'), width: 20, value: ({ admissionNo }) => admissionNo },
  { header: t('Name'), width: 26, value: ({ name }) => name },
];

function figure<Item>(header: string, of: (item: Item) => number | undefined): Column<Item> {
  const value = (item: Item): string | undefined => of(item)?.toString();
  return { header, width: header.length + 2, numberFormat: 'General', value };
}

function percentColumn<Item>(of: (item: Item) => Summary | undefined): Column<Item> {
  const value = (item: Item): string | undefined => {
    const summary = of(item);
    return summary && percentText(summary);
  };
  return { header: t('Attendance %'), width: 14, numberFormat: '0.0', value };
}

export function registerListing(register: MonthlyRegister): Listing<Line> {
  const { className, month, days, items, totals } = register;
  const pupils = items.map((pupil) => ({
    ...pupil,
    cells: pupil.cells.map((cell) => (cell ? CELL_CODES[cell] : '')),
    remarks: remarksOf(pupil),
  }));
  const daily = (of: (day: MonthlyRegister['days'][number]) => number): string[] =>
    days.map((day) => (day.days > 0 ? String(of(day)) : ''));
  return {
    name: `register ${className} ${month}`,
    sheet: month,
    pinned: 3,
    columns: [
      ...nameColumns(),
      ...days.map((_, index): Column<Line> => ({
        header: String(index + 1),
        width: 4.5,
        numberFormat: 'General',
        value: ({ cells }) => cells[index],
      })),
      figure<Line>(t('Attended this month'), (line) => line.thisMonth?.attended),
      figure<Line>(t('Days this month'), (line) => line.thisMonth?.days),
      figure<Line>(t('Attended brought forward'), (line) => line.broughtForward?.attended),
      figure<Line>(t('Days brought forward'), (line) => line.broughtForward?.days),
      figure<Line>(t('Total attended'), (line) => line.total?.attended),
      figure<Line>(t('Total days'), (line) => line.total?.days),
      percentColumn<Line>((line) => line.total),
      { header: t('Remarks'), width: 24, value: ({ remarks }) => remarks },
    ],
    items: [
      ...pupils,
      { name: t('Attended'), cells: daily((day) => day.attended), ...totals },
      { name: t('Missed'), cells: daily((day) => day.days - day.attended) },
      { name: t('On roll'), cells: daily((day) => day.enrolled) },
    ],
  };
}

type Short = Shortage['items'][number];

export function shortageListing({ asOn, threshold, items }: Shortage): Listing<Short> {
  return {
    name: `shortage ${asOn}`,
    sheet: asOn,
    columns: [
      { header: t('Class'), width: 10, value: ({ className }) => className },
      ...nameColumns(),
      figure<Short>(t('Total attended'), ({ year }) => year.attended),
      figure<Short>(t('Total days'), ({ year }) => year.days),
      percentColumn<Short>(({ year }) => year),
      figure<Short>(
        t('Days in a row to reach {{threshold}}%', { threshold }),
        ({ toRecover }) => toRecover,
      ),
      { header: t('Last warned'), width: 13, isDate: true, value: ({ warnedOn }) => warnedOn },
    ],
    items,
  };
}
