import { Bus as BusIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { aboardOf } from '#domain/safety/run';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { busPath } from '../../../lib/paths';
import { ReportLink } from '../../attendance/marks/report-link';
import { WaitingSightings } from '../../attendance/offline/sighting-notices';
import { FirstAsk } from '../../messages/choices/first-ask';
import { PushLapsed } from '../../messages/choices/push-lapsed';
import { useManagesSchool } from '../../school/settings/queries';
import type { Bus } from './bus-now';
import { DayOfBus } from './day-of-bus';
import { actsOn } from './record';
import { RunSheet } from './run-sheet';
import { type BusDay, useBuses } from './use-buses';
import { type Sending, useSending } from './waiting';
import { nameOfWay } from './wording';

export default function BusPage(): ReactElement {
  const busId = useSearchParams()[0].get('bus') ?? undefined;
  // Crew keep one copy of all their buses, whichever they open.
  const query = useBuses(useManagesSchool() ? busId : undefined);
  const sending = useSending();
  const day = query.data;
  const only = day?.buses.length === 1 ? day.buses[0] : undefined;
  const bus = day?.buses.find(({ id }) => id === busId) ?? only;
  return (
    <div className="mx-auto max-w-2xl">
      {day && bus ? (
        <OneBus key={`${bus.id} ${day.today}`} {...{ bus, day, sending }} />
      ) : (
        <Page title={t('My bus')}>
          {sending.waiting.length > 0 && <WaitingSightings batches={sending.waiting} />}
          <Loaded query={query} failure={t('The list of the bus could not be loaded')}>
            {({ buses }) => <BusChoice buses={buses} />}
          </Loaded>
          <ReportLink />
        </Page>
      )}
    </div>
  );
}

function BusChoice({ buses }: { buses: Bus[] }): ReactElement {
  if (buses.length === 0) {
    return (
      <EmptyState icon={BusIcon} title={t('You have no bus')}>
        {t("The office puts you in a bus's crew.")}
      </EmptyState>
    );
  }
  return (
    <div className="grid gap-3">
      {buses.map((bus) => (
        <ButtonLink
          key={bus.id}
          to={busPath(bus.id)}
          icon={BusIcon}
          className="min-h-16 justify-start gap-4 px-5 text-left text-xl [&>svg]:size-8"
        >
          <span>
            {bus.name}{' '}
            {bus.runs
              .filter(({ endedAt }) => !endedAt)
              .map((run) => (
                <span key={run.id} className="block text-base">
                  {nameOfWay(bus, run)} ·{' '}
                  {t('{{count}} on the bus', { count: aboardOf(run.id, bus.pupils).length })}
                </span>
              ))}
          </span>
        </ButtonLink>
      ))}
    </div>
  );
}

function OneBus({ bus, day, sending }: { bus: Bus; day: BusDay; sending: Sending }): ReactElement {
  const { school, today, readOn } = day;
  // A run's id, or `day`. With neither, the run that was started last.
  const [chosen, setChosen] = useState<string>();
  const open = bus.runs.filter(({ endedAt }) => !endedAt);
  const run = chosen === 'day' ? undefined : (open.find(({ id }) => id === chosen) ?? open.at(-1));
  const shared = { bus, school, sending, acts: actsOn(bus, today) };
  if (run) {
    return (
      <RunSheet
        // Not by its id, which changes if the server answers the start with a run already under way.
        key={[run.direction, run.shiftId].join()}
        {...{ ...shared, run }}
        onShowDay={() => setChosen('day')}
      />
    );
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      <DayOfBus {...shared} onShowRun={setChosen} />
      {readOn < today && (
        <Notice tone="info">
          {t('This list is from {{day}}. It is renewed when there is a signal.', {
            day: formatDay(readOn),
          })}
        </Notice>
      )}
      {/* Between runs, since above a list it would move the lines under the thumb. */}
      <div className="grid gap-4 *:p-0">
        <FirstAsk />
        <PushLapsed mayShow />
      </div>
    </div>
  );
}
