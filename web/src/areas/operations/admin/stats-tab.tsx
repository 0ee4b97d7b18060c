import { BookOpen, GraduationCap, RefreshCw, School, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminStats } from '#contracts/operations/admin';
import { locale, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Skeleton } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { Tabs } from '../../../components/tabs';
import { useStats } from './queries';
import { serviceMoment } from './service-time';

type Count = Exclude<keyof AdminStats, 'computedAt'>;

const CARDS = [
  { name: t('Total Users'), count: 'userCount', icon: Users },
  { name: t('Schools'), count: 'schoolCount', icon: School },
  { name: t('Students'), count: 'studentCount', icon: GraduationCap },
  { name: t('Subjects'), count: 'subjectCount', icon: BookOpen },
] as const;

const NAMES: Record<Count, string> = {
  userCount: t('All users'),
  schoolCount: t('Schools'),
  parentCount: t('Parents'),
  classCount: t('Classes'),
  studentCount: t('Students'),
  subjectCount: t('Subjects'),
  examCount: t('Exams'),
  attendanceCount: t('Attendance records'),
  markCount: t('Exam marks'),
};

const GROUPS = [
  { value: 'users', label: t('User Types'), counts: ['schoolCount', 'parentCount', 'userCount'] },
  { value: 'academic', label: t('Academic Data'), counts: ['subjectCount', 'examCount'] },
  { value: 'classes', label: t('Classes & Students'), counts: ['classCount', 'studentCount'] },
  { value: 'records', label: t('Student Records'), counts: ['attendanceCount', 'markCount'] },
] as const;
type Group = (typeof GROUPS)[number]['value'];

export function StatsTab(): ReactElement {
  const { data, error, isPending, isFetching, refetch } = useStats();
  const [group, setGroup] = useState<Group>('users');
  if (isPending) return <Skeleton rows={4} />;

  const valueOf = (count: Count): number => (data ? data[count] : 0);
  const { label, counts } = GROUPS.find(({ value }) => value === group) ?? GROUPS[0];
  const largest = Math.max(1, ...counts.map(valueOf));
  return (
    <>
      <Failure error={error} title={t('Failed to load database statistics')} />
      <dl aria-label={t('Summary')} className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-4">
        {CARDS.map(({ name, count, icon: Icon }) => (
          <div key={name} className="card p-4 md:p-5">
            <dt className="flex items-center gap-2 font-semibold text-muted">
              <Icon size={18} className="text-brand-700" /> {name}
            </dt>
            <dd className="mt-1 text-2xl font-bold md:text-3xl">
              {valueOf(count).toLocaleString(locale())}
            </dd>
          </div>
        ))}
      </dl>
      <Section
        card
        title={t('In detail')}
        lead={data && t('Computed {{when}}', { when: serviceMoment(data.computedAt) })}
        aside={
          <Button
            variant="secondary"
            icon={RefreshCw}
            busy={isFetching}
            onClick={() => void refetch()}
          >
            {t('Refresh')}
          </Button>
        }
      >
        <div className="max-sm:text-sm max-sm:[&_button]:basis-2/5 max-sm:[&_button]:px-1">
          <Tabs label={t('Statistics')} tabs={GROUPS} value={group} onChange={setGroup} />
        </div>
        <ul aria-label={label} className="flex flex-col gap-4 py-2">
          {counts.map((count) => (
            <li key={count}>
              <p className="flex items-baseline justify-between gap-3">
                {NAMES[count]}
                <span className="text-xl font-bold">{valueOf(count).toLocaleString(locale())}</span>
              </p>
              <div aria-hidden className="mt-1 h-2.5 rounded-full bg-wash">
                <div
                  className="h-full rounded-full bg-brand-700"
                  style={{ width: `${(valueOf(count) * 100) / largest}%` }}
                />
              </div>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
