import { LogIn, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Side } from './lines';
import { BigButton } from './sheet';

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
