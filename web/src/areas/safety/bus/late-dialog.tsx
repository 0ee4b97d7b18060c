import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { DELAY_CHOICES, lateUntil } from '#domain/safety/run';
import { formatTime, useNow } from '../../../lib/time';
import type { Bus } from './bus-now';
import type { Acts, Way } from './record';
import { BigButton, Sheet } from './sheet';
import { nameOfWay } from './wording';

/** "Late until 8:15 am", for as long as that holds. */
export function useLateness(bus: Bus, way: Way | null, timeZone: string): string | undefined {
  const now = useNow();
  const until = lateUntil(
    bus.delays.filter((each) => each.direction === way?.direction && each.shiftId === way.shiftId),
  );
  if (!until || +until <= now) return undefined;
  return t('Late until {{time}}', { time: formatTime(until.toISOString(), timeZone) });
}

interface Props {
  bus: Bus;
  way: Way;
  acts: Acts;
  onClose: () => void;
}

export function LateDialog({ bus, way, acts, onClose }: Props): ReactElement {
  return (
    <Sheet
      title={t('How late is the bus?')}
      description={`${nameOfWay(bus, way)}. ${t('The families are told as soon as this is sent.')}`}
      onClose={onClose}
    >
      <div className="grid grid-cols-3 gap-2">
        {DELAY_CHOICES.map((minutes) => (
          <BigButton
            key={minutes}
            variant="secondary"
            className="px-1"
            onClick={() => {
              acts.delay(way, minutes);
              onClose();
            }}
          >
            {t('{{minutes}} min', { minutes })}
          </BigButton>
        ))}
      </div>
    </Sheet>
  );
}
