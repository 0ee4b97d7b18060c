import { type ReactElement, useState } from 'react';
import type { Outlook } from '#contracts/attendance/reports';
import { plural, t } from '#domain/language';
import { percentText } from '#domain/attendance/monthly-register';
import { addCounts, summarise } from '#domain/attendance/percentage';
import { DayPicker } from '../../../components/day-picker';
import { formatDate } from '../../../lib/dates';

interface Props {
  outlook: Outlook;
  onUntil: (day: string) => void;
}

export function Forecast({ outlook, onUntil }: Props): ReactElement {
  const { asOn, yearEnd, until, counts, threshold, daysLeft, leaveAhead, mayMiss } = outlook;
  const [picked, setPicked] = useState(until);
  const fits = (day: string): boolean => day >= asOn && day <= yearEnd;
  const missed = mayMiss ?? 0;
  const end = summarise(
    addCounts([
      counts,
      { present: daysLeft - leaveAhead - missed, leave: leaveAhead, absent: missed },
    ]),
  );
  const values = { attended: end.attended, days: end.days, percent: percentText(end) };
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <h3 className="font-bold">{t('How many more days may be missed?')}</h3>
      <fieldset className="max-w-xs min-w-0">
        <legend className="mb-1 text-sm font-semibold">{t('Up to and including')}</legend>
        <DayPicker
          value={picked}
          onChange={(day) => {
            setPicked(day);
            if (fits(day)) onUntil(day);
          }}
        />
        {!fits(picked) && (
          <p role="alert" className="mt-1 text-sm text-danger-700">
            {t('Choose a day between today and the end of the academic year.')}
          </p>
        )}
      </fieldset>
      <div role="status" className="rounded-xl bg-paper p-3.5 leading-snug">
        <p className="text-xl leading-tight font-bold">
          {mayMiss === null
            ? t('{{threshold}}% cannot be reached by then', { threshold })
            : mayMiss === 0
              ? t('No more days may be missed')
              : plural('May miss {{count}} more day', 'May miss {{count}} more days', mayMiss)}
        </p>
        <p className="mt-1 text-sm text-muted">
          {plural(
            "By the school's calendar, {{count}} school day is left up to {{day}}.",
            "By the school's calendar, {{count}} school days are left up to {{day}}.",
            daysLeft,
            { day: formatDate(until) },
          )}{' '}
          {leaveAhead > 0 &&
            `${t('Leave is granted for {{leave}} of them, and counts as missed.', { leave: leaveAhead })} `}
          {missed > 0 || leaveAhead > 0
            ? t('Attending the rest gives {{attended}} of {{days}}, or {{percent}}%.', values)
            : daysLeft > 0 &&
              t('Attending them all gives {{attended}} of {{days}}, or {{percent}}%.', values)}
        </p>
      </div>
    </div>
  );
}
