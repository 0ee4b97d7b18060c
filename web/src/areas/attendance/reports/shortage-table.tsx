import type { ReactElement } from 'react';
import type { Shortage } from '#contracts/attendance/reports';
import { t } from '#domain/language';
import { percentText } from '#domain/attendance/monthly-register';
import { SheetTable } from '../../../components/print-sheet';
import { formatDate } from '../../../lib/dates';

export function ShortageTable({ shortage }: { shortage: Shortage }): ReactElement {
  const { items, counted, threshold } = shortage;
  if (items.length === 0) {
    return (
      <p role="status" className="py-8 text-center font-semibold">
        {counted === 0
          ? t('No register had been taken by this date.')
          : t('No pupil is below {{threshold}}%.', { threshold })}
      </p>
    );
  }
  const figures = [
    '%',
    t('Attended'),
    t('Days'),
    t('Days in a row to reach {{threshold}}%', { threshold }),
  ];
  return (
    <>
      <p role="status" className="mb-2 font-semibold">
        {t('Pupils short of attendance: {{short}} of {{counted}}', {
          short: items.length,
          counted,
        })}
      </p>
      <SheetTable label={t('Shortage list')}>
        <thead>
          <tr>
            <th scope="col">{t('Name')}</th>
            <th scope="col">{t('Class')}</th>
            {figures.map((header) => (
              <th key={header} scope="col" className="text-right">
                {header}
              </th>
            ))}
            <th scope="col">{t('Last warned')}</th>
          </tr>
        </thead>
        <tbody>
          {items.map(({ studentId, name, rollNo, admissionNo, year, warnedOn, ...pupil }) => (
            <tr key={studentId}>
              <th scope="row" className="w-1/3 min-w-32 wrap-anywhere">
                {rollNo && <span className="font-normal">{rollNo}. </span>}
                {name}
                {admissionNo && <span className="text-xs font-normal"> ({admissionNo})</span>}
              </th>
              <td className="whitespace-nowrap">{pupil.className}</td>
              <td className="text-right font-bold text-danger-700">{percentText(year)}</td>
              <td className="text-right">{year.attended}</td>
              <td className="text-right">{year.days}</td>
              <td className="min-w-24 text-right">{pupil.toRecover}</td>
              <td className="whitespace-nowrap">
                {warnedOn ? formatDate(warnedOn) : !pupil.unreachedOn && '–'}
                {pupil.unreachedOn && (
                  <span className="block text-xs text-danger-700">
                    {t('{{day}}: reached nobody', { day: formatDate(pupil.unreachedOn) })}
                  </span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </SheetTable>
    </>
  );
}
