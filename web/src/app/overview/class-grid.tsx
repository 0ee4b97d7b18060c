import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ClassView } from '#contracts/school/roster';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Section } from '../../components/page';
import { cx } from '../../lib/cx';
import { registerPath } from '../../lib/paths';
import { useSchoolTrend } from '../../areas/attendance/analytics/queries';
import { isAwaited, isTaken } from '../../areas/school/settings/queries';

function stateOf(each: ClassView): string {
  if (isTaken(each))
    return each.absent > 0 ? t('{{count}} absent', { count: each.absent }) : t('None absent');
  if (!each.expected) return t('No school today');
  return each.marked > 0
    ? t('{{marked}} of {{total}} marked', {
        marked: each.marked,
        total: each.studentCount,
      })
    : t('Not taken');
}

export function ClassGrid({
  classes,
  today,
}: {
  classes: ClassView[];
  today: string;
}): ReactElement {
  const figures = useSchoolTrend({ period: 'daily', date: today }).data?.classes;
  return (
    <Section
      card
      title={t("Today's registers")}
      lead={t('Choose a class to take or read its register')}
    >
      <ul className="grid grid-cols-2 gap-2 sm:grid-cols-3 lg:grid-cols-5">
        {classes
          .filter(({ studentCount }) => studentCount > 0)
          .map((each) => (
            <li key={each.id} className="grid grid-cols-1">
              <ClassTile
                schoolClass={each}
                percent={figures?.find(({ classId }) => classId === each.id)?.summary.percent}
              />
            </li>
          ))}
      </ul>
    </Section>
  );
}

interface TileProps {
  schoolClass: ClassView;
  percent: number | null | undefined;
}

function ClassTile({ schoolClass, percent }: TileProps): ReactElement {
  const taken = isTaken(schoolClass);
  const awaited = isAwaited(schoolClass);
  const settled = taken && schoolClass.absent > 0 ? 'text-danger-700' : 'text-muted';
  return (
    <Link
      to={registerPath(schoolClass.id)}
      className={cx(
        'rounded-xl border px-3 py-2 transition-colors md:py-2.5',
        awaited ? 'border-warn-200 bg-warn-50 hover:border-warn-500' : 'border-line hover:bg-paper',
      )}
    >
      <span className="flex items-center justify-between font-bold">
        <span className="min-w-0">{className(schoolClass)}</span>
        {taken && <Check size={16} role="img" aria-label={t('Taken')} className="text-good-700" />}
        {awaited && <ChevronRight size={16} className="text-warn-700" />}
      </span>
      <span
        className={cx(
          'block text-sm leading-tight',
          awaited ? 'font-semibold text-warn-700' : settled,
        )}
      >
        {stateOf(schoolClass)}
        {taken && typeof percent === 'number' && (
          <span className="text-muted"> · {percent.toFixed(1)}%</span>
        )}
      </span>
      <span className="line-clamp-2 text-sm leading-tight text-muted">
        {schoolClass.teachers.join(', ') || t('No teacher')}
      </span>
    </Link>
  );
}
