import type { ReactElement } from 'react';
import type { ClassSheet, RollCell } from '#contracts/attendance/roll-sheet';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { SheetTable } from '../../../components/print-sheet';
import { formatClock, formatMoment } from '../../../lib/time';

interface Props {
  sheet: ClassSheet;
  timeZone: string;
}

/** Small enough in print for a month of three a day to fit one side. */
const TIGHT = 'print:text-[8pt] print:leading-[1.15] print:[&_:is(th,td)]:py-px';

export function RollGrid({ sheet: { rollCalls, days }, timeZone }: Props): ReactElement {
  const columns = [
    days.map(({ register }) => register),
    ...rollCalls.map((_, index) => days.map(({ rolls }) => rolls[index])),
  ];
  return (
    <SheetTable label={t('Roll-call record')} className={TIGHT}>
      <thead>
        <tr>
          <th scope="col" className="w-px">
            {t('Day')}
          </th>
          <th scope="col" className="min-w-48 print:min-w-0">
            {t('Morning register')}
          </th>
          {rollCalls.map(({ id, name, times }) => (
            <th key={id} scope="col" className="min-w-48 print:min-w-0">
              {name} <span className="font-normal">{times.map(formatClock).join(' / ')}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {days.map(({ date, closure, register, rolls }) => (
          <tr key={date}>
            <th scope="row" className="whitespace-nowrap">
              {formatDay(date)}
            </th>
            {closure && !register && !rolls.some(Boolean) ? (
              <td colSpan={columns.length} className="text-muted">
                {t('Closed: {{name}}', { name: closure })}
              </td>
            ) : (
              [register, ...rolls].map((cell, index) => (
                <td key={index}>
                  <Cell {...{ cell, date, timeZone }} isRegister={index === 0} />
                </td>
              ))
            )}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('Taken')}</th>
          {columns.map((cells, index) => (
            <td key={index}>
              {t('{{taken}} of {{due}} days', {
                taken: cells.filter((cell) => cell?.state === 'taken').length,
                due: cells.filter((cell) => cell && cell.state !== 'nobody').length,
              })}
            </td>
          ))}
        </tr>
      </tfoot>
    </SheetTable>
  );
}

interface CellProps {
  cell: RollCell;
  date: string;
  timeZone: string;
  isRegister: boolean;
}

function Cell({ cell, date, timeZone, isRegister }: CellProps): ReactElement {
  if (!cell) return <span className="text-muted">{t('Not due')}</span>;
  if (cell.state !== 'taken') {
    return cell.state === 'nobody' ? (
      <span className="text-muted">{t('Nobody to count')}</span>
    ) : (
      <strong className="text-warn-700">{t('Not taken')}</strong>
    );
  }
  const { at, by, arrivedAt, counted, notSeen, unmarked } = cell;
  const figures = [
    t('{{number}} counted', { number: counted }),
    notSeen > 0 && isRegister && t('{{number}} absent', { number: notSeen }),
    notSeen > 0 && !isRegister && t('{{number}} not seen', { number: notSeen }),
    unmarked > 0 && t('{{number}} not marked', { number: unmarked }),
  ];
  return (
    <>
      <p>
        <span className="font-semibold">{formatMoment(at, timeZone, date)}</span>
        {by && ` · ${by}`}
      </p>
      <p>{figures.filter(Boolean).join(', ')}</p>
      {arrivedAt && (
        <p className="italic">
          {t('Offline; received {{at}}', { at: formatMoment(arrivedAt, timeZone, date) })}
        </p>
      )}
    </>
  );
}
