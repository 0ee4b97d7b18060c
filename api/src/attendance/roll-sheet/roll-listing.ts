import type { RollCell, RollSheet } from '#contracts/attendance/roll-sheet';
import { wallClock } from '#domain/days';
import { t } from '#domain/language';
import type { Column, Listing } from '../../files/download.js';

type Taking = Extract<RollCell, { state: 'taken' }>;

interface Line {
  className: string;
  date: string;
  name: string;
  cell: NonNullable<RollCell>;
}

/** A row for each register and roll that was due or taken. */
export function rollListing({ month, timeZone, items }: RollSheet): Listing<Line> {
  const states = { taken: t('Taken'), 'not-taken': t('Not taken'), nobody: t('Nobody to count') };
  const moment = (instant: string, date: string): string => {
    const { day, time } = wallClock(new Date(instant), timeZone);
    return day === date ? time : `${day} ${time}`;
  };
  const ifTaken = (
    header: string,
    width: number,
    of: (taking: Taking, date: string) => string | null,
  ): Column<Line> => ({
    ...{ header, width },
    value: ({ cell, date }) => (cell.state === 'taken' ? of(cell, date) : null),
  });
  const figure = (header: string, of: (taking: Taking) => number): Column<Line> => ({
    ...ifTaken(header, 12, (taking) => String(of(taking))),
    numberFormat: 'General',
  });
  return {
    name: `roll calls ${items.length === 1 ? (items[0]?.className ?? '') : ''} ${month}`,
    sheet: month,
    columns: [
      { header: t('Class'), width: 10, value: ({ className }) => className },
      { header: t('Date'), width: 13, isDate: true, value: ({ date }) => date },
      { header: t('Roll call'), width: 20, value: ({ name }) => name },
      { header: t('Status'), width: 16, value: ({ cell }) => states[cell.state] },
      ifTaken(t('Taken at'), 17, ({ at }, date) => moment(at, date)),
      ifTaken(t('Taken by'), 26, ({ by }) => by),
      figure(t('Counted'), ({ counted }) => counted),
      figure(t('Absent or not seen'), ({ notSeen }) => notSeen),
      figure(t('Not marked'), ({ unmarked }) => unmarked),
      ifTaken(
        t('Taken offline, received at'),
        25,
        ({ arrivedAt }, date) => arrivedAt && moment(arrivedAt, date),
      ),
    ],
    items: items.flatMap(({ className, rollCalls, days }) => {
      const names = [t('Morning register'), ...rollCalls.map(({ name }) => name)];
      return days.flatMap(({ date, register, rolls }) =>
        [register, ...rolls].flatMap((cell, index) =>
          cell ? { className, date, name: names[index] ?? '', cell } : [],
        ),
      );
    }),
  };
}
