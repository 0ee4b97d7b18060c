import type { ReactElement } from 'react';
import type { WatchedBus } from '#contracts/safety/fleet';
import { plural, t } from '#domain/language';
import { type Moment, needsLook, stateOfBus, STATES } from './states';

export function FleetSummary({
  buses,
  moment,
}: {
  buses: WatchedBus[];
  moment: Moment;
}): ReactElement {
  const open = buses.map(({ runs }) =>
    runs.filter((run) => !run.endedAt && run.date === moment.today),
  );
  const running = open.filter((runs) => runs.length > 0).length;
  const aboard = open.flat().reduce((sum, run) => sum + run.aboard.length, 0);
  const worries = buses.filter((bus) => needsLook(stateOfBus(bus, moment))).length;
  const toSearch = buses.filter((bus) => stateOfBus(bus, moment) === 'left-aboard');
  return (
    <>
      {toSearch.length > 0 && (
        <b className="block text-base text-danger-700">
          {STATES['left-aboard'].label}: {toSearch.map(({ name }) => name).join(', ')}{' '}
        </b>
      )}
      {worries > toSearch.length && (
        <b className="text-ink">
          {plural('{{count}} bus needs a look.', '{{count}} buses need a look.', worries)}{' '}
        </b>
      )}
      {running > 0
        ? t('On the road: {{running}} of {{buses}}, with {{aboard}} aboard.', {
            running,
            buses: buses.length,
            aboard,
          })
        : t('No bus is on the road.')}
    </>
  );
}
