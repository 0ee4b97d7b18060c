import type { ReactElement } from 'react';
import type { Outlook } from '#contracts/attendance/reports';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { percentText } from '#domain/attendance/monthly-register';
import { Notice } from '../../../components/notice';

export function Verdict({ outlook }: { outlook: Outlook }): ReactElement {
  const { year, recent, run, concerns, threshold, toRecover, recoversOn, enrolled, leaveAhead } =
    outlook;
  const values = { percent: percentText(year), threshold };
  if (year.days === 0) {
    return (
      <Notice tone="neutral" title={t('No days marked yet')}>
        {t('The outlook appears once the school has taken a register this year.')}
      </Notice>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      {concerns.includes('below') ? (
        <Notice tone="danger" title={t('{{percent}}%: below the required {{threshold}}%', values)}>
          {year.percent === threshold && <p>{t('The figure is just short before rounding.')}</p>}
          {enrolled && (
            <p>
              {plural(
                'Attending {{count}} more day would bring it to {{threshold}}%.',
                'Attending {{count}} days in a row would bring it to {{threshold}}%.',
                toRecover,
                values,
              )}{' '}
              {recoversOn
                ? t('That would be on {{day}}.', { day: formatDay(recoversOn) })
                : t('Fewer school days than that are left this year.')}
              {recoversOn &&
                leaveAhead > 0 &&
                outlook.mayMiss === null &&
                ` ${t('Leave that is granted for later would take it below again.')}`}
            </p>
          )}
        </Notice>
      ) : concerns.includes('heading') ? (
        <Notice tone="warn" title={t('{{percent}}%, but heading below {{threshold}}%', values)}>
          {t(
            'Attended {{attended}} of the last {{days}} days. At that rate the year would end short.',
            { attended: recent.attended, days: recent.days },
          )}{' '}
          {leaveAhead > 0 && t('Days of leave still to come: {{leaveAhead}}.', { leaveAhead })}
        </Notice>
      ) : (
        <Notice tone="good" title={t('{{percent}}%: meets the required {{threshold}}%', values)} />
      )}
      {run && enrolled && concerns.includes('run') && (
        <Notice
          tone="warn"
          title={t('Missed {{days}} school days in a row, since {{day}}', {
            days: run.days,
            day: formatDay(run.since),
          })}
        >
          {run.leave > 0 && t('Leave was granted for {{leave}} of them.', { leave: run.leave })}
        </Notice>
      )}
    </div>
  );
}
