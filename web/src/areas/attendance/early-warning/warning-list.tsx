import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import type { WarningView } from '#contracts/attendance/reports';
import { reasonsOf } from '#domain/warning-grounds';
import { t } from '#domain/language';
import { percentText } from '#domain/attendance/monthly-register';
import { ButtonLink } from '../../../components/button';
import { formatDate } from '../../../lib/dates';
import { useSession } from '../../../lib/session';
import { letterPath } from '../reports/paths';
import { ReachBadge } from './reach-badge';

interface Props {
  studentId: string;
  warnings: WarningView[];
}

export function WarningList({ studentId, warnings }: Props): ReactElement | null {
  const { user } = useSession();
  if (warnings.length === 0) return null;
  return (
    <div className="flex flex-col gap-2">
      <h3 className="font-bold">{t('Written warnings')}</h3>
      <ul aria-label={t('Written warnings')} className="flex flex-col gap-2">
        {warnings.map(({ id, asOn, sentBy, year, threshold, grounds, text, reach }) => (
          <li key={id} className="rounded-xl border border-line p-3 leading-snug">
            <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
              <p className="min-w-0 font-semibold">
                {t('{{day}}, from {{name}}', { day: formatDate(asOn), name: sentBy })}
              </p>
              <ReachBadge reach={reach} />
            </div>
            <p className="mt-1 text-sm text-muted">
              {t('{{attended}} of {{days}} days, {{percent}}%. Required: {{threshold}}%.', {
                attended: year.attended,
                days: year.days,
                percent: percentText(year),
                threshold,
              })}
            </p>
            {grounds && (
              <p className="mt-1 empty:hidden">{reasonsOf(grounds, threshold).join(' ')}</p>
            )}
            {text && <p className="mt-1 wrap-anywhere whitespace-pre-line">{text}</p>}
            {user?.userType === 'school' && (
              <ButtonLink
                variant="quiet"
                icon={Printer}
                to={letterPath(studentId, id)}
                className="-mb-2 -ml-3"
              >
                {t('Print as a letter')}
              </ButtonLink>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
