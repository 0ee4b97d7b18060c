import type { ReactElement } from 'react';
import type { Outlook } from '#contracts/attendance/reports';
import { t } from '#domain/language';
import { percentText } from '#domain/attendance/monthly-register';
import { summarise } from '#domain/attendance/percentage';
import { STATUS_LOOK } from '../../../components/status';
import { formatDate } from '../../../lib/dates';

const COUNTED = ['present', 'late', 'on-duty', 'half-day', 'absent', 'leave'] as const;

export function Working({ outlook }: { outlook: Outlook }): ReactElement {
  const { counts, year, from } = outlook;
  const title = t('How the percentage is worked out');
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <h3 className="font-bold">{title}</h3>
      <table aria-label={title} className="w-full text-right tabular-nums [&_tr>*]:py-1">
        <thead className="text-sm text-muted *:*:font-semibold">
          <tr>
            <th scope="col" className="text-left">
              {t('Marked as')}
            </th>
            <th scope="col">{t('Days')}</th>
            <th scope="col">{t('Attended')}</th>
          </tr>
        </thead>
        <tbody>
          {COUNTED.filter((status) => counts[status]).map((status) => (
            <tr key={status} className="border-t border-line">
              <th scope="row" className="text-left font-normal">
                {STATUS_LOOK[status].label}
              </th>
              <td>{counts[status]}</td>
              <td>{summarise({ [status]: counts[status] }).attended}</td>
            </tr>
          ))}
        </tbody>
        <tfoot className="border-t border-edge font-bold">
          <tr>
            <th scope="row" className="text-left">
              {t('Total')}
            </th>
            <td>{year.days}</td>
            <td>{year.attended}</td>
          </tr>
        </tfoot>
      </table>
      <p className="text-xl leading-tight font-bold">
        {year.attended} ÷ {year.days} = {percentText(year)}%
      </p>
      <p className="text-sm leading-snug text-muted">
        {t("The school's marks since {{day}}. Holidays, closures and unmarked days are left out.", {
          day: formatDate(from),
        })}
      </p>
    </div>
  );
}
