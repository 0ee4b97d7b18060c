import { ClipboardCheck, HeartHandshake, Radar, UserX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ClassView } from '#contracts/school/roster';
import { plural, t } from '#domain/language';
import { useLinks } from '../../areas/school/families/queries';
import { useOpenIssues } from '../../areas/safety/issues/queries';
import { isAwaited, isTaken, useManagesSchool } from '../../areas/school/settings/queries';

export function TodayFigures({ classes }: { classes: ClassView[] }): ReactElement {
  const manages = useManagesSchool();
  const issues = useOpenIssues().data?.length;
  const requests = useLinks('pending', manages).data?.length;
  const taken = classes.filter(isTaken).length;
  const awaited = classes.filter(isAwaited).length;
  const due = taken + awaited;
  const settled = due === 0 ? t('None expected today') : t('All are in');
  const total = (figure: 'absent' | 'marked'): number =>
    classes.reduce((sum, each) => sum + each[figure], 0);
  const figures = [
    {
      label: t('Registers taken'),
      icon: ClipboardCheck,
      tab: 'attendance',
      value: t('{{count}} of {{total}}', { count: taken, total: due }),
      note: awaited > 0 ? t('{{count}} still to come', { count: awaited }) : settled,
    },
    {
      label: t('Absent today'),
      icon: UserX,
      tab: 'absentees',
      value: total('absent'),
      note: plural('of {{count}} pupil marked', 'of {{count}} pupils marked', total('marked')),
    },
    {
      label: t('Open issues'),
      icon: Radar,
      tab: 'monitoring',
      value: issues,
      note: issues === 0 ? t('Nothing to follow up') : t('See Monitoring'),
    },
    ...(manages
      ? [
          {
            label: t('Parent requests'),
            icon: HeartHandshake,
            tab: 'families',
            value: requests,
            note: requests === 0 ? t('None waiting') : t('Waiting for you'),
          },
        ]
      : []),
  ];
  return (
    <div className="grid grid-cols-2 gap-3 max-lg:*:last:odd:col-span-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none lg:gap-4">
      {figures.map(({ label, icon: Icon, tab, value, note }) => (
        <Link
          key={label}
          to={`/school-dashboard/${tab}`}
          className="card p-3.5 transition-colors hover:border-brand-200 md:p-5"
        >
          <span className="flex items-center justify-between gap-1 text-sm font-semibold text-muted">
            {label} <Icon size={18} className="text-brand-700" />
          </span>
          <span className="mt-1 block text-3xl font-bold">{value ?? '–'}</span>
          <span className="block text-sm leading-tight text-muted">{note}</span>
        </Link>
      ))}
    </div>
  );
}
