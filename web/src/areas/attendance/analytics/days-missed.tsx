import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { DatedFigures } from '#contracts/attendance/analytics';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { STATUSES } from '#domain/marks';
import { Section } from '../../../components/page';
import { StatusBadge } from '../../../components/status';
import { pupilDayPath } from '../../../lib/paths';

interface Props {
  studentId: string;
  days: DatedFigures[];
}

export function DaysMissed({ studentId, days }: Props): ReactElement | null {
  const missed = days.filter(({ summary }) => summary.attended < summary.days);
  if (missed.length === 0) return null;
  return (
    <Section card title={t('Days missed')}>
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2 lg:grid-cols-3">
        {missed.map(({ date, counts }) => (
          <li key={date}>
            <Link
              to={pupilDayPath(studentId, date)}
              className="flex min-h-11 items-center justify-between gap-3 rounded-xl border border-line px-3 font-semibold hover:bg-paper"
            >
              {formatDay(date)}{' '}
              <StatusBadge status={STATUSES.find((each) => counts[each]) ?? null} />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
