import type { ReactElement } from 'react';
import type { MonthlyRegister } from '#contracts/attendance/reports';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { CELL_CODES } from '#domain/attendance/monthly-register';
import { STATUS_LOOK } from '../../../components/status';

const IN_ORDER = ['present', 'absent', 'half-day', 'late', 'leave', 'on-duty', 'holiday'] as const;

export function RegisterKey({ register }: { register: MonthlyRegister }): ReactElement {
  const { threshold, closures } = register;
  const key = [
    ...IN_ORDER.map((status) => [CELL_CODES[status], STATUS_LOOK[status].label]),
    [CELL_CODES['not-enrolled'], t('Not in this class')],
    ['*', t('Below {{threshold}}%', { threshold })],
  ];
  return (
    <div className="mt-2 flex flex-col gap-0.5 text-xs">
      <p className="flex flex-wrap gap-x-3">
        {key.map(([code, meaning]) => (
          <span key={code}>
            <strong>{code}</strong> {meaning}
          </span>
        ))}
      </p>
      <p>
        {t(
          'Totals are days attended out of days counted, up to today. A blank is a day not marked.',
        )}
      </p>
      <p className="flex flex-wrap gap-x-3">
        {closures.map(({ name, from, to }, index) => (
          <span key={index} className="min-w-0">
            <strong>{[...new Set([from, to])].map(formatDay).join(' – ')}</strong> {name}
          </span>
        ))}
      </p>
    </div>
  );
}
