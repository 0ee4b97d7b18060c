import type { ReactElement } from 'react';
import type { Status } from '#domain/marks';
import { cx } from '../lib/cx';
import { STATUS_LOOK } from './status';
import { SOFT } from './tones';

interface Props {
  label: string;
  choices: readonly Status[];
  value: Status | null;
  onChange: (status: Status) => void;
}

export function StatusChoice({ label, choices, value, onChange }: Props): ReactElement {
  return (
    <div role="group" aria-label={label} className="grid grid-cols-2 gap-2">
      {choices.map((status) => {
        const { label: word, tone, icon: Icon } = STATUS_LOOK[status];
        return (
          <button
            key={status}
            type="button"
            aria-pressed={status === value}
            onClick={() => onChange(status)}
            className={cx(
              'flex min-h-12 items-center justify-center gap-2 rounded-xl border font-semibold transition-colors',
              status === value
                ? `${SOFT[tone]} ring-2 ring-current`
                : 'border-edge bg-white hover:bg-paper',
            )}
          >
            <Icon size={18} />
            {word}
          </button>
        );
      })}
    </div>
  );
}
