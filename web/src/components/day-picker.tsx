import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { addDays } from '#domain/days';
import { parseDay } from '../lib/time';
import { IconButton } from './button';

interface Props {
  value: string;
  onChange: (day: string) => void;
}

export function DayPicker({ value, onChange }: Props): ReactElement {
  // Holds a half-typed date, which is not yet a day to go to.
  const [typed, setTyped] = useState<{ text: string; over: string } | null>(null);
  return (
    <div className="flex min-w-0 items-center">
      <IconButton
        icon={ChevronLeft}
        label="Previous day"
        className="max-sm:hidden"
        onClick={() => onChange(addDays(value, -1))}
      />
      <input
        type="date"
        aria-label="Date"
        className="control"
        min="2000-01-01"
        max="2099-12-31"
        value={typed?.over === value ? typed.text : value}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped({ text: target.value, over: value });
          if (parseDay(target.value)) onChange(target.value);
        }}
      />
      <IconButton
        icon={ChevronRight}
        label="Next day"
        className="max-sm:hidden"
        onClick={() => onChange(addDays(value, 1))}
      />
    </div>
  );
}
