import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Section } from '../../../components/page';
import { useSession } from '../../../lib/session';
import { formatClock } from '../../../lib/time';
import { ConfirmWeek } from './confirm-week';
import { SettingsDialog } from './settings-dialog';
import { describeOff, describeYear, WEEKDAYS } from './wording';

interface Props {
  school: SchoolView;
  /** The first shift's name, if there are others. */
  firstShift?: string;
}

export function SchoolWeek({ school, firstShift }: Props): ReactElement {
  const isHead = useSession().user?.role === 'head';
  const [editing, setEditing] = useState(false);
  const { week, bellTime } = school;
  const working = WEEKDAYS.filter(({ value }) => week.days.includes(value));
  const facts = [
    [t('Working days'), working.map(({ short }) => short).join(', ')],
    [
      t('Each month'),
      [...new Set(week.offs.map(describeOff))].join(', ') || t('No other days off'),
    ],
    [t('Bell time'), formatClock(bellTime)],
    [t('Academic year'), describeYear(school.yearStartMonth)],
    [t('Time zone'), school.timeZone],
  ];
  const change = (
    <Button variant="secondary" icon={Pencil} onClick={() => setEditing(true)}>
      {t('Change')}
    </Button>
  );
  return (
    <Section
      card
      title={t('The school week')}
      lead={
        firstShift
          ? t('The days and the bell are those of “{{name}}”', { name: firstShift })
          : !isHead && t('Only the head can change these')
      }
      aside={isHead && change}
    >
      <dl className="divide-y divide-line">
        {facts.map(([label, value]) => (
          <div key={label} className="flex justify-between gap-4 py-2 last:pb-0">
            <dt className="shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-right font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      {isHead && <ConfirmWeek week={week} />}
      {editing && <SettingsDialog school={school} onClose={() => setEditing(false)} />}
    </Section>
  );
}
