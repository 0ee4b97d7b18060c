import { CircleCheck, Clock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RunView } from '#contracts/safety/runs';
import { wallClock } from '#domain/days';
import { t } from '#domain/language';
import { aboardOf, nearestRun } from '#domain/safety/run';
import { DIRECTIONS } from '#domain/school/buses';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { ignoreSecondTap } from '../../../components/second-tap';
import { formatTime, useNow } from '../../../lib/time';
import { ReportLink } from '../../attendance/marks/report-link';
import type { Bus } from './bus-now';
import { LateDialog, useLateness } from './late-dialog';
import type { Acts, Way } from './record';
import { BigButton } from './sheet';
import { Steady } from './steady';
import { type Sending, WaitingDialog, WaitingStrip } from './waiting';
import { nameOfWay, WAY_ICONS } from './wording';

interface Props {
  bus: Bus;
  school: { phone: string; timeZone: string };
  acts: Acts;
  sending: Sending;
  /** With no id, the run that has just been started. */
  onShowRun: (runId?: string) => void;
}

const isSame = (a: Way, b: Way | null): boolean =>
  a.direction === b?.direction && a.shiftId === b.shiftId;

/** Between runs: a button for each run of the day, the nearest in colour. */
export function DayOfBus({ bus, school, acts, sending, onShowRun }: Props): ReactElement {
  const { timeZone, phone } = school;
  const { waiting } = sending;
  const [sheet, setSheet] = useState<'late' | 'waiting'>();
  const nearest = nearestRun(bus.shifts, wallClock(new Date(useNow()), timeZone).time);
  const lateness = useLateness(bus, nearest, timeZone);
  const shiftIds = bus.shifts.length > 0 ? bus.shifts.map(({ id }) => id) : [null];
  const ways = shiftIds.flatMap((shiftId) =>
    DIRECTIONS.map((direction) => ({ direction, shiftId })),
  );
  const open = bus.runs.filter(({ endedAt }) => !endedAt);
  const onClose = (): void => setSheet(undefined);

  function button(way: Way | RunView): ReactElement {
    const runId = 'id' in way ? way.id : undefined;
    const isNext = isSame(way, nearest) && !bus.runs.some((run) => isSame(run, way));
    const count = runId ? aboardOf(runId, bus.pupils).length : 0;
    return (
      <BigButton
        key={runId ?? [way.direction, way.shiftId].join()}
        icon={WAY_ICONS[way.direction]}
        variant={(runId ?? isNext) ? 'primary' : 'secondary'}
        className="min-h-24 justify-start gap-4 px-5 text-left [&>svg]:size-12"
        onClick={() => {
          if (!runId) acts.start(way);
          onShowRun(runId);
        }}
      >
        <span>
          <span className="block text-2xl font-bold">{nameOfWay(bus, way)}</span>{' '}
          {runId ? t('{{count}} on the bus', { count }) : t('Start the run')}
        </span>
      </BigButton>
    );
  }

  return (
    <Page title={bus.name} lead={lateness}>
      <Steady shows={sheet} className="grid grid-cols-1 gap-3">
        <WaitingStrip waiting={waiting} className="rounded-xl" onOpen={() => setSheet('waiting')} />
        {bus.runs.map(
          (run) =>
            run.endedAt && (
              <Notice key={run.id} tone="good" icon={CircleCheck} title={nameOfWay(bus, run)}>
                {t('Ended at {{time}}. The bus was empty.', {
                  time: formatTime(run.endedAt, timeZone),
                })}
              </Notice>
            ),
        )}
        <div className="grid gap-3" onClickCapture={ignoreSecondTap}>
          {[...open, ...ways.filter((way) => !open.some((run) => isSame(run, way)))].map(button)}
        </div>
        {nearest && (
          <BigButton variant="secondary" icon={Clock} onClick={() => setSheet('late')}>
            {t('The bus is late')}
          </BigButton>
        )}
        <ReportLink className="min-h-14 text-lg [&>svg]:size-6" />
      </Steady>
      {sheet === 'late' && nearest && <LateDialog {...{ bus, acts, onClose }} way={nearest} />}
      {sheet === 'waiting' && <WaitingDialog {...{ waiting, phone, onClose }} />}
    </Page>
  );
}
