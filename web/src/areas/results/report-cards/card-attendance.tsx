import type { ReactElement } from 'react';
import type { ReportCard } from '#contracts/results/report-cards';
import { partsOfDay } from '#domain/days';
import { t } from '#domain/language';
import type { Summary } from '#domain/attendance/percentage';
import { formatValue } from '../../../components/charts/chart-data';
import { SheetTable } from '../../../components/print-sheet';
import { onSheet } from '../../../components/sheet-language';

export const CardAttendance = onSheet(function CardAttendance({
  months,
  attendance,
}: ReportCard): ReactElement {
  const lines: [string, (summary: Summary) => string | undefined][] = [
    [t('School days'), ({ days }) => formatValue(days)],
    [t('Days attended'), ({ attended }) => formatValue(attended)],
    ['%', ({ percent }) => percent?.toFixed(1)],
  ];
  return (
    <SheetTable
      label={t('Attendance')}
      className="card-attendance text-xs whitespace-nowrap [&_:is(td,th+th)]:px-1 [&_:is(td,th+th)]:text-center"
    >
      <thead>
        <tr>
          <th scope="col">{t('Month')}</th>
          {months.map(({ month }) => (
            <th key={month} scope="col" className="print:whitespace-normal print:wrap-anywhere">
              {partsOfDay(`${month}-01`).month}
            </th>
          ))}
          <th scope="col">{t('Total')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(([name, read]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {months.map((each) => (
              <td key={each.month}>{read(each)}</td>
            ))}
            <td className="font-bold">{read(attendance)}</td>
          </tr>
        ))}
      </tbody>
    </SheetTable>
  );
});
