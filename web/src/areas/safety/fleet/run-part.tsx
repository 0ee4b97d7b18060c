import { AlarmClock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { WatchedRun } from '#contracts/safety/fleet';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { DialogButton } from '../../../components/dialog-button';
import { Notice } from '../../../components/notice';
import { formatMoment } from '../../../lib/time';
import { MarkLateDialog } from './mark-late-dialog';
import { Names } from './names';
import { OldRunDialog } from './old-run-dialog';
import { isAhead, type Moment, nameOfLeg, stateOfRun } from './states';

export function RunPart({ run, moment }: { run: WatchedRun; moment: Moment }): ReactElement {
  const { direction, aboard, notSeen, toMarkLate, endedAt, alarmAt, lateUntil } = run;
  const state = stateOfRun(run, moment);
  const isOld = run.date < moment.today;
  const at = (instant: string) => ({ time: formatMoment(instant, moment.timeZone, run.date) });
  const isHome = direction === 'home';
  const times = endedAt
    ? [t('Ended {{time}}', at(endedAt)), run.endedBy]
    : [
        t('Started {{time}}', at(run.startedAt)),
        !isOld &&
          (state === 'overdue'
            ? t('Overdue since {{time}}', at(run.dueAt))
            : t('Due by {{time}}', at(run.dueAt))),
        isAhead(lateUntil, moment) && t('Late until {{time}}', at(lateUntil)),
      ];
  const counts = [
    [aboard.length, t('On the bus')],
    [run.done, isHome ? t('Handed over') : t('At school')],
    [run.waiting, t('Not ticked')],
    [run.away, t('Not riding')],
  ] as const;

  return (
    <div className="flex flex-col gap-2.5">
      <div className="leading-snug">
        <h3 className="font-bold">
          {[nameOfLeg(run), isOld && formatDay(run.date)].filter(Boolean).join(' · ')}
        </h3>
        <p className="text-sm text-muted">{times.filter(Boolean).join(' · ')}</p>
      </div>
      {state === 'left-aboard' && (
        <Notice tone="danger" title={t('Have the bus searched now')}>
          {isAhead(alarmAt, moment)
            ? t('The crew tried to end the run. The family is alerted at {{time}}.', at(alarmAt))
            : t('Nobody has recorded that these children got off.')}
        </Notice>
      )}
      {!isOld && (
        <dl className="grid grid-cols-4 gap-1 text-center">
          {counts.map(([count, label]) => (
            <div
              key={label}
              className="flex flex-col-reverse justify-end rounded-xl bg-wash px-0.5 py-1.5"
            >
              <dt className="text-[0.8125rem] leading-tight text-muted">{label}</dt>
              <dd className="text-xl leading-tight font-bold">{count}</dd>
            </div>
          ))}
        </dl>
      )}
      <Names title={t('Who is aboard')} pupils={aboard} isOpen={state === 'left-aboard'} />
      {!isOld && <Names title={isHome ? t('Not seen') : t('Not at the stop')} pupils={notSeen} />}
      {toMarkLate.length > 0 && !isOld && (
        <DialogButton
          icon={AlarmClock}
          label={plural(
            'Mark {{count}} pupil late',
            'Mark {{count}} pupils late',
            toMarkLate.length,
          )}
        >
          {(close) => <MarkLateDialog run={run} onClose={close} />}
        </DialogButton>
      )}
      {isOld && (
        <DialogButton variant="secondary" label={t('End the run')}>
          {(close) => <OldRunDialog run={run} onClose={close} />}
        </DialogButton>
      )}
    </div>
  );
}
