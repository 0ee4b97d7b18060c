import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { addDays, formatDay } from '#domain/days';
import { t } from '#domain/language';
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
        label={t('Previous day')}
        className="max-sm:hidden"
        onClick={() => onChange(addDays(value, -1))}
      />
      <div className="relative w-40 min-w-0 flex-auto">
        <input
          type="date"
          aria-label={t('Date')}
          className="control peer"
          onClick={({ currentTarget }) => {
            if ('showPicker' in currentTarget) currentTarget.showPicker();
          }}
          min="2000-01-01"
          max="2099-12-31"
          value={typed?.over === value ? typed.text : value}
          onBlur={() => setTyped(null)}
          onChange={({ target }) => {
            setTyped({ text: target.value, over: value });
            if (parseDay(target.value)) onChange(target.value);
          }}
        />
        {/* Covers the browser's own format, which may put the month first, until someone types. */}
        <span
          aria-hidden
          className="pointer-events-none absolute inset-px flex items-center justify-between rounded-xl bg-white px-3 font-semibold whitespace-nowrap peer-focus-visible:hidden"
        >
          {formatDay(value)} <CalendarDays size={18} className="text-muted" />
        </span>
      </div>
      <IconButton
        icon={ChevronRight}
        label={t('Next day')}
        className="max-sm:hidden"
        onClick={() => onChange(addDays(value, 1))}
      />
    </div>
  );
}
