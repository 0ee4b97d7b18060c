import { CalendarOff, CircleCheck, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { EarlyWarning } from '#contracts/attendance/reports';
import { LONG_RUN, RECENT_DAYS } from '#domain/attendance/forecast';
import { type Concern, CONCERNS } from '#domain/warning-grounds';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { useAddress } from '../../../components/use-address';
import { ClassFilter } from '../../school/settings/class-filter';
import { ReportFrame } from '../reports/report-frame';
import { useManagesSchool } from '../../school/settings/queries';
import type { SchoolAndClasses } from '../../school/settings/with-school';
import { ConcernList } from './concern-list';
import { useEarlyWarning } from './queries';
import { ThresholdDialog } from './threshold-dialog';

export default function EarlyWarningPage(): ReactElement {
  return (
    <ReportFrame title={t('Early warning')}>{(loaded) => <Filtered {...loaded} />}</ReportFrame>
  );
}

function Filtered({ school, classes }: SchoolAndClasses): ReactElement {
  const manages = useManagesSchool();
  const [search, change] = useAddress();
  const [changing, setChanging] = useState(false);
  const classId = classes.find(({ id }) => id === search.get('class'))?.id;
  const threshold = school.attendanceThreshold;
  return (
    <>
      <div className="grid max-w-md grid-cols-[1fr_auto] items-end gap-3">
        <ClassFilter classes={classes} value={classId} onChange={(to) => change({ class: to })} />
        {manages && (
          <Button variant="secondary" icon={SlidersHorizontal} onClick={() => setChanging(true)}>
            {t('Required: {{threshold}}%', { threshold })}
          </Button>
        )}
      </div>
      <Loaded query={useEarlyWarning(classId)} failure={t('Failed to load the early warning')}>
        {(report) => <Concerns key={classId} report={report} canWarn={manages} />}
      </Loaded>
      {changing && <ThresholdDialog threshold={threshold} onClose={() => setChanging(false)} />}
    </>
  );
}

function wordsFor(threshold: number): Record<Concern, { label: string; rule: string }> {
  return {
    below: {
      label: t('Below {{threshold}}%', { threshold }),
      rule: t('Short of attendance this academic year, lowest first.'),
    },
    heading: {
      label: t('Heading there'),
      rule: t(
        'Not short yet, but would end the year short at the rate of their last {{days}} days.',
        {
          days: RECENT_DAYS,
        },
      ),
    },
    run: {
      label: t('Absent for days'),
      rule: t('Absent or on leave for {{days}} or more school days in a row, and not back yet.', {
        days: LONG_RUN,
      }),
    },
  };
}

function Concerns({ report, canWarn }: { report: EarlyWarning; canWarn: boolean }): ReactElement {
  const [search, change] = useAddress();
  const { items, counted, threshold } = report;
  if (counted === 0) {
    return (
      <EmptyState icon={CalendarOff} title={t('No days marked yet')}>
        {t('Take a register, and pupils who need attention will be listed here.')}
      </EmptyState>
    );
  }
  const having = (concern: Concern): typeof items =>
    items.filter(({ concerns }) => concerns.includes(concern));
  const shown =
    CONCERNS.find((each) => each === search.get('show')) ??
    CONCERNS.find((each) => having(each).length > 0);
  if (items.length === 0 || !shown) {
    return (
      <EmptyState icon={CircleCheck} tone="good" title={t('Nobody needs a warning')}>
        {t('No pupil is below {{threshold}}%, heading there, or absent for days.', { threshold })}
      </EmptyState>
    );
  }
  const words = wordsFor(threshold);
  const pupils = having(shown);
  if (shown === 'run') pupils.sort((a, b) => (b.run?.days ?? 0) - (a.run?.days ?? 0));
  return (
    <>
      <div className="grid grid-cols-3 gap-2 md:gap-3">
        {CONCERNS.map((concern) => (
          <button
            key={concern}
            type="button"
            aria-pressed={concern === shown}
            className="card flex flex-col p-3 text-left aria-pressed:border-brand-700 aria-pressed:bg-brand-700 aria-pressed:text-white md:p-4"
            onClick={() => change({ show: concern })}
          >
            <span className="text-3xl leading-tight font-bold">{having(concern).length}</span>{' '}
            <span className="text-sm leading-tight font-semibold md:text-base">
              {words[concern].label}
            </span>
          </button>
        ))}
      </div>
      <ConcernList
        key={shown}
        title={words[shown].label}
        rule={words[shown].rule}
        pupils={pupils}
        canWarn={canWarn}
      />
    </>
  );
}
