import type { AttendanceField } from '#contracts/attendance/import';
import { partsOfDay } from '#domain/days';
import { t } from '#domain/language';
import { type Notes, type Place, tooLarge } from '../../files/notes.js';
import type { Column } from '../../files/table/columns.js';
import { lineOf, type Table } from '../../files/table/find-tables.js';
import { monthsIn, readDate } from '../../files/values/dates.js';
import { asciiDigits, Fault, isBlank } from '../../files/values/reading.js';
import { readStatus } from './statuses.js';

type MarksTable = Table<AttendanceField>;

const MOST_MARKS = 100_000;
/** A weekday, or the "(2)" that a repeated header gets. */
const BESIDE_NUMBER = /\b(sun|mon|tue|wed|thu|fri|sat)[a-z]*|\(\d*\)/gi;
/** What a register has in the column of a day off. */
const WEEKEND = /^(s|sun(day)?|sat(urday)?|रवि(वार)?)$/i;
/** Any day serves where only the form of a date matters. It is in a leap year. */
const SOME_DAY = '2028-01-01';

function dayNumber(header: string): number | null {
  const day = Number(asciiDigits(header).replace(BESIDE_NUMBER, ''));
  return Number.isInteger(day) && day >= 1 && day <= 31 ? day : null;
}

/** The dates that a text may mean, day first or month first. */
function datesOf(text: string): string[] {
  return (['day-first', 'month-first'] as const)
    .map((order) => readDate(text, order, SOME_DAY))
    .filter((date) => typeof date === 'string');
}

/** "3", "Mon 3", "3-Aug" or a whole date. */
export function isDayHeader(header: string): boolean {
  return dayNumber(header) !== null || [header, `${header} 2028`].flatMap(datesOf).length > 0;
}

/** The columns of a table laid out like the paper register. Any other table has none. */
export function dayColumns(columns: Column<AttendanceField>[]): Column<AttendanceField>[] {
  if (columns.some(({ field }) => field === 'date')) return [];
  return columns.filter(({ field, header }) => field === 'status' && isDayHeader(header));
}

/** Turns each register with a column a day into one table for each day, with a mark to a row. */
export function splitByDay(tables: MarksTable[], today: string, notes: Notes): MarksTable[] {
  let count = 0;
  let named: string[] = [];
  /** Undefined until it is needed, and null while its question is unanswered. */
  let month: string | null | undefined;
  return tables.flatMap((table, at) => {
    const days = dayColumns(table.columns);
    if (days.length === 0) return [table];
    const header = { sheet: table.sheetLabel, row: table.headerRow };
    checkAscending(days, header, notes);

    // A month holds until a title names another, or the sheet ends.
    const isNewSheet = table.sheet !== tables[at - 1]?.sheet;
    const titles = isNewSheet ? [table.sheet.name ?? '', ...table.titles] : table.titles;
    const inTitles = titles.flatMap(monthsIn);
    if (isNewSheet || inTitles.length > 0) [named, month] = [inTitles, undefined];
    const needsMonth = days.some((day) => datesOf(day.header).length === 0);

    const who = table.columns.filter(({ field }) => field && field !== 'status');
    const byDay = days.map((day): MarksTable => {
      const columns = [...who, { ...day, field: 'date' as const }, day];
      return { ...table, columns: columns.map((each, index) => ({ ...each, index })), rows: [] };
    });
    for (const row of table.rows) {
      const marks = days.map(({ index }) => row.cells[index] ?? '');
      const pupil = who.map(({ index }) => row.cells[index] ?? '');
      if (marks.every((mark) => readStatus(mark) instanceof Fault)) {
        const inLine = monthsIn(lineOf(row));
        if (inLine.length > 0) [named, month] = [inLine, undefined];
        // A title, a line of weekdays or the daily totals.
        if (inLine.length > 0 || !/\p{Nd}/u.test(pupil.join())) continue;
      }
      if (needsMonth && month === undefined) {
        month = settleMonth(named, { ...header, row: row.number }, today, notes);
      }
      for (const [index, mark] of marks.entries()) {
        if (isBlank(mark) || WEEKEND.test(mark) || (needsMonth && !month)) continue;
        if (++count > MOST_MARKS) throw tooLarge('marks');
        const date = dateOf(days[index]?.header ?? '', month ?? '');
        byDay[index]?.rows.push({ number: row.number, cells: [...pupil, date, mark] });
      }
    }
    return byDay;
  });
}

function dateOf(header: string, month: string): string {
  const day = dayNumber(header);
  if (day) return `${month}-${String(day).padStart(2, '0')}`;
  return datesOf(`${header} ${month.slice(0, 4)}`).find((date) => date.startsWith(month)) ?? header;
}

function checkAscending(days: Column<AttendanceField>[], place: Place, notes: Notes): void {
  const numbers = days.map(({ header }) => dayNumber(header) ?? NaN);
  const restart = days.find((_, index) => (numbers[index] ?? NaN) <= (numbers[index - 1] ?? NaN));
  if (!restart) return;
  const message = t(
    'The days start again in this column. Please give each month its own table, or write whole dates.',
  );
  notes.error(place, restart.header, message);
}

/** The one month that the titles name with its year. Otherwise the office is asked. */
function settleMonth(named: string[], place: Place, today: string, notes: Notes): string | null {
  const whole = named.filter((month) => month.includes('-'));
  const only = whole.find((month) => named.every((each) => month.endsWith(each)));
  if (only) return only;

  const [year = 0, thisMonth = 0] = today.split('-').map(Number);
  const recent = Array.from({ length: 12 }, (_, back) =>
    new Date(Date.UTC(year, thisMonth - 1 - back)).toISOString().slice(0, 7),
  );
  return notes.ask(place, null, {
    key: [place.sheet, place.row, 'month'].filter(Boolean).join(' '),
    message: t('Which month are these days in? A title such as "August 2026" would say so.'),
    choices: [...new Set([...whole, ...recent])].map((value) => ({
      value,
      label: `${partsOfDay(`${value}-01`).month} ${value.slice(0, 4)}`,
    })),
  });
}
