import type { ReactElement } from 'react';
import type { Register } from '#contracts/attendance/marks';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';

/** Says why no register is expected on this day, if none is. */
export function DayNotice({
  register: { closure, workingDay },
  date,
}: {
  register: Register;
  date: string;
}): ReactElement | null {
  if (!closure && workingDay) return null;
  return (
    <div className="mb-3">
      <Notice tone="info">
        {closure
          ? t(
              'School closed: {{closure}}. Marks on this day do not count, and no family is told of an absence.',
              { closure },
            )
          : t(
              '{{date}} is not a working day, so no register is expected. If you save one, it counts.',
              { date: formatDay(date) },
            )}
      </Notice>
    </div>
  );
}
