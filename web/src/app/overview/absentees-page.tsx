import { UserCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Absentee } from '#contracts/attendance/lookups';
import { className } from '#domain/grades';
import { isMissing } from '#domain/safety/issue';
import { plural, t } from '#domain/language';
import { issuePath } from '#domain/messages/subject-path';
import { BackLink } from '../../components/back-link';
import { Badge } from '../../components/badge';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Page, Section } from '../../components/page';
import { STATUS_LOOK, StatusBadge } from '../../components/status';
import { homeOf, pupilDayPath } from '../../lib/paths';
import { useList } from '../../lib/queries';
import { listed } from '../../lib/words';
import { useOpenIssues } from '../../areas/safety/issues/queries';
import { isAwaited, useClasses, useSchool } from '../../areas/school/settings/queries';

export default function AbsenteesPage(): ReactElement {
  return (
    <Loaded query={useSchool()} failure={t('Failed to load the school')} rows={5}>
      {({ today }) => <Absentees today={today} />}
    </Loaded>
  );
}

function Absentees({ today }: { today: string }): ReactElement {
  const query = useList(['attendance', 'absentees', today], 'GET /absentees');
  const awaited = useClasses(today).data?.filter(isAwaited) ?? [];
  const count = query.data?.length;
  return (
    <Page
      back={<BackLink to={homeOf('school')} label={t('Overview')} />}
      title={t('Absent today')}
      lead={
        count
          ? plural(
              '{{count}} pupil is absent or on leave',
              '{{count}} pupils are absent or on leave',
              count,
            )
          : undefined
      }
    >
      {awaited.length > 0 && (
        <Notice tone="warn">
          {t('This list may grow. Registers still to come: {{classes}}.', {
            classes: listed(awaited.map(className)),
          })}
        </Notice>
      )}
      <Loaded query={query} failure={t('Failed to load attendance records')}>
        {(all) =>
          all.length === 0 ? (
            <EmptyState icon={UserCheck} title={t('Nobody is marked absent')}>
              {t('Pupils appear here as the registers are saved.')}
            </EmptyState>
          ) : (
            <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
              {[...new Set(all.map(className))].map((name) => (
                <Section card key={name} title={name}>
                  <ul className="-mx-2 -mb-2">
                    {all
                      .filter((pupil) => className(pupil) === name)
                      .map((pupil) => (
                        <Line key={pupil.id} pupil={pupil} today={today} />
                      ))}
                  </ul>
                </Section>
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Line({ pupil, today }: { pupil: Absentee; today: string }): ReactElement {
  const search = useOpenIssues().data?.find(
    (issue) => issue.studentId === pupil.id && issue.date === today && isMissing(issue),
  );
  const { id, name, rollNo, status, parentStatus } = pupil;
  const facts = [
    rollNo && t('Roll no. {{rollNo}}', { rollNo }),
    parentStatus &&
      t('Parent: {{status}}', { status: STATUS_LOOK[parentStatus].label.toLowerCase() }),
  ];
  return (
    <li>
      <Link
        to={search ? issuePath('school', search.id) : pupilDayPath(id)}
        className="flex min-h-11 items-center justify-between gap-3 rounded-xl p-2 hover:bg-paper"
      >
        <span className="min-w-0 leading-snug">
          <span className="block font-semibold">{name}</span>{' '}
          <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
        </span>
        {search ? <Badge tone="danger">{t('Missing')}</Badge> : <StatusBadge status={status} />}
      </Link>
    </li>
  );
}
