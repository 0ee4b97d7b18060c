import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { cx } from '../lib/cx';

interface Props<Value> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  disabled,
}: Props<Value>): ReactElement {
  function step(event: KeyboardEvent<HTMLElement>, from: number): void {
    const to = (from + (STEPS[event.key] ?? 0) + tabs.length) % tabs.length;
    const tab = tabs[to];
    if (!tab || to === from) return;
    onChange(tab.value);
    event.currentTarget.parentElement?.querySelectorAll('button')[to]?.focus();
  }
  return (
    <div role="tablist" aria-label={label} className="flex flex-wrap gap-1 rounded-2xl bg-wash p-1">
      {tabs.map((tab, index) => (
        <button
          key={tab.value}
          type="button"
          role="tab"
          aria-selected={tab.value === value}
          tabIndex={tab.value === value ? 0 : -1}
          disabled={disabled}
          onClick={() => onChange(tab.value)}
          onKeyDown={(event) => step(event, index)}
          className={cx(
            'min-h-11 flex-auto rounded-xl px-4 font-semibold transition-colors',
            tab.value === value
              ? 'bg-white text-brand-700 shadow-card ring-1 ring-brand-200'
              : 'text-muted hover:text-ink',
          )}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
