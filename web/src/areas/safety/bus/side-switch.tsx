import { LogIn, LogOut } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { RunView } from '#contracts/safety/runs';
import { t } from '#domain/language';
import { readText, writeText } from '../../../lib/stored';
import type { Bus } from './bus-now';
import type { Side } from './lines';
import { BigButton } from './sheet';

const KEY = 'bus_getting_off';

/** Outlives a reload. It does not go by the run's id, which changes if the server joins two runs. */
export function useSide(bus: Bus, run: RunView): [Side, (side: Side) => void] {
  const ended = bus.runs.filter(({ endedAt }) => endedAt).length;
  const name = [bus.id, run.startedAt.slice(0, 10), run.direction, run.shiftId, ended].join();
  const [side, setSide] = useState<Side>(readText(KEY) === name ? 'off' : 'on');
  function keep(next: Side): void {
    writeText(KEY, next === 'off' ? name : null);
    setSide(next);
  }
  return [side, keep];
}

const SIDES = [
  { side: 'on', label: t('Getting on'), icon: LogIn },
  { side: 'off', label: t('Getting off'), icon: LogOut },
] as const;

export function SideSwitch(props: { value: Side; onChange: (side: Side) => void }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-2">
      {SIDES.map(({ side, label, icon }) => (
        <BigButton
          key={side}
          icon={icon}
          className="px-1"
          variant={side === props.value ? 'primary' : 'secondary'}
          aria-pressed={side === props.value}
          onClick={() => props.onChange(side)}
        >
          {label}
        </BigButton>
      ))}
    </div>
  );
}
