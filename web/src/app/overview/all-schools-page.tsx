import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Hourglass, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router-dom';
import type { DayFigures, TrustDay } from '#contracts/accounts/roles';
import { formatDay } from '#domain/days';
import { locale, plural, t } from '#domain/language';
import { atSchool } from '#domain/messages/subject-path';
import { Badge } from '../../components/badge';
import { Loaded } from '../../components/loaded';
import { Page, Section } from '../../components/page';
import { api } from '../../lib/api';
import { cx } from '../../lib/cx';
import { homeOf } from '../../lib/paths';
import { useSession } from '../../lib/session';

/** The socket carries only the school being acted in. */
const POLL_MS = 30_000;

export default function AllSchoolsPage(): ReactElement {
  const isHead = useSession().user?.role === 'head';
  return isHead ? <AllSchools /> : <Navigate to={homeOf('school')} replace />;
}

function AllSchools(): ReactElement {
  const day = useQuery({
    queryKey: ['monitoring', 'trust'],
    queryFn: () => api('GET /trust/today'),
    refetchInterval: POLL_MS,
  });
  const today = day.data?.schools[0]?.today;
  return (
    <Page title={t('All schools today')} lead={today && formatDay(today)}>
      <Loaded query={day} failure={t('Failed to load attendance records')} rows={5}>
        {({ all, schools }) => (
          <>
            <Section
              card
              title={plural('{{count}} school', '{{count}} schools', schools.length)}
              aside={<Missing count={all.missing} />}
            >
              <Figures day={all} className="sm:grid-cols-4" />
            </Section>
            <ul className="grid gap-4 lg:grid-cols-2">
              {[...schools]
                .sort((a, b) => b.missing - a.missing)
                .map((school) => (
                  <li key={school.id} className="grid">
                    <SchoolCard school={school} />
                  </li>
                ))}
            </ul>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SchoolCard({ school }: { school: TrustDay['schools'][number] }): ReactElement {
  const { id, name, city, missing, approved } = school;
  return (
    <Link
      to={atSchool(missing > 0 ? 'monitoring' : 'overview', { school: id })}
      className="card flex min-w-0 flex-col gap-3 p-4 transition-colors hover:border-brand-200 md:p-5"
    >
      <div className="flex flex-1 items-start gap-2">
        <div className="flex min-w-0 flex-1 flex-wrap items-start justify-between gap-x-2 gap-y-1">
          <div className="min-w-0">
            <h2 className="text-lg leading-tight font-bold">{name}</h2>
            <p className="text-sm text-muted">{city}</p>
          </div>
          <Missing count={missing} />
          {!approved && (
            <Badge tone="warn" icon={Hourglass}>
              {t('Not approved')}
            </Badge>
          )}
        </div>
        <ChevronRight size={20} className="mt-0.5 text-brand-700" />
      </div>
      <Figures day={school} />
    </Link>
  );
}

function Missing({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <Badge tone="danger" icon={Siren}>
      {t('{{count}} missing', { count })}
    </Badge>
  );
}

function Figures({ day, className }: { day: DayFigures; className?: string }): ReactElement {
  const { registers, attendancePercent, absent, marked, openIssues } = day;
  const number = (value: number): string => value.toLocaleString(locale());
  const figures = {
    [t('Registers taken')]:
      registers.expected > 0
        ? t('{{count}} of {{total}}', { count: registers.taken, total: registers.expected })
        : '–',
    [t('Attendance')]: attendancePercent === null ? '–' : `${attendancePercent.toFixed(1)}%`,
    [t('Absent today')]: marked > 0 ? number(absent) : '–',
    [t('Open issues')]: number(openIssues),
  };
  return (
    <dl className={cx('grid grid-cols-2 gap-2', className)}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label} className="rounded-xl bg-paper px-3 py-2">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="text-2xl leading-tight font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
