import type { ReactElement } from 'react';
import type { WatchedBus } from '#contracts/safety/fleet';
import { plural, t } from '#domain/language';
import { type Moment, needsLook, stateOfBus } from './states';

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
  return (
    <>
      {worries > 0 && (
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
