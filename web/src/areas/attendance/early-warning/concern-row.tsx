import { CalendarX, ChevronDown, Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EarlyWarning } from '#contracts/attendance/reports';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { percentText } from '#domain/attendance/monthly-register';
import { Badge } from '../../../components/badge';
import { ButtonLink } from '../../../components/button';
import { Checkbox } from '../../../components/checkbox';
import { cx } from '../../../lib/cx';
import { pupilPath } from '../../school/roster/paths';
import { AttendanceOutlook } from './attendance-outlook';
import { ReachBadge } from './reach-badge';

export type Concerned = EarlyWarning['items'][number];

interface Props {
  pupil: Concerned;
  open: boolean;
  onOpen: (open: boolean) => void;
  ticked: boolean;
  /** Left out for those who may not send warnings. */
  onTick?: (on: boolean) => void;
}

function prospectOf({ concerns, toRecover, mayMiss, recent }: Concerned): string {
  if (mayMiss === null) return t('Cannot recover this year');
  if (concerns.includes('below'))
    return plural('Needs {{count}} more day', 'Needs {{count}} days in a row', toRecover);
  if (concerns.includes('heading'))
    return t('Attended {{attended}} of the last {{days}}', {
      attended: recent.attended,
      days: recent.days,
    });
  return plural('May miss {{count}} more day', 'May miss {{count}} more days', mayMiss);
}

export function ConcernRow({ pupil, open, onOpen, ticked, onTick }: Props): ReactElement {
  const { studentId, name, className, year, run, concerns, lastWarning } = pupil;
  return (
    <li>
      <div className={cx('flex items-start', !onTick && 'pl-4')}>
        {onTick && (
          <label className="grid h-16 w-12 shrink-0 cursor-pointer place-items-center">
            <Checkbox
              aria-label={t('Choose {{name}}', { name })}
              className="scroll-mt-16"
              checked={ticked}
              onChange={onTick}
            />
          </label>
        )}
        <button
          type="button"
          aria-expanded={open}
          className="grid min-w-0 flex-1 scroll-mt-16 grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-x-2 py-3 pr-3 text-left leading-snug -outline-offset-2"
          onClick={() => onOpen(!open)}
        >
          <span>
            <span className="block font-bold">{name}</span>
            <span className="block text-sm text-muted">
              {className} · {prospectOf(pupil)}
            </span>
          </span>
          <span className="text-right">
            <span
              className={cx(
                'block text-lg font-bold',
                concerns.includes('below') && 'text-danger-700',
              )}
            >
              {percentText(year)}%
            </span>
            <span className="text-sm text-muted">
              {year.attended}/{year.days}
            </span>
          </span>
          <ChevronDown size={18} className={cx('text-muted', open && 'rotate-180')} />
          <span className="col-span-3 mt-1 flex flex-wrap gap-1.5 empty:hidden">
            {run && concerns.includes('run') && (
              <Badge tone="warn" icon={CalendarX}>
                {t('Missed the last {{days}} days', { days: run.days })}
              </Badge>
            )}
            {lastWarning && (
              <Badge tone="neutral" icon={Mail}>
                {lastWarning.reach === 'nobody'
                  ? t('Warning of {{day}}', { day: formatDay(lastWarning.asOn) })
                  : t('Warned {{day}}', { day: formatDay(lastWarning.asOn) })}
              </Badge>
            )}
            {lastWarning?.reach === 'nobody' && <ReachBadge reach="nobody" />}
          </span>
        </button>
      </div>
      {open && (
        <div className="flex flex-col gap-1 bg-paper p-2 md:p-4">
          <AttendanceOutlook studentId={studentId} />
          <ButtonLink variant="quiet" to={pupilPath(studentId)} className="self-start">
            {t("Open the pupil's page")}
          </ButtonLink>
        </div>
      )}
    </li>
  );
}
