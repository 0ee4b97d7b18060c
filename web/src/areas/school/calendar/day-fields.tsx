import type { ReactElement } from 'react';
import type { Span } from '#domain/school/calendar';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import { parseDay } from '../../../lib/time';

interface Props<Value> {
  value: Value;
  min?: string;
  onChange: (value: Value) => void;
}

/** Says the day in words too, since the browser's own format may put the month first. */
export function DayField({
  min = '2000-01-01',
  ...rest
}: Props<string> & { label: string; error?: string }): ReactElement {
  const day = parseDay(rest.value);
  return (
    <TextField
      type="date"
      required
      min={min}
      max="2099-12-31"
      hint={day ? formatDay(day) : undefined}
      {...rest}
    />
  );
}

/** A span of one day moves as a whole, so that a single day needs a single choice. */
export function SpanFields({
  value: { from, to },
  min,
  errors,
  onChange,
}: Props<Span> & { errors: Partial<Span> }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-2">
      <DayField
        label={t('First day')}
        value={from}
        min={min}
        error={errors.from}
        onChange={(day) => onChange({ from: day, to: to === from || to < day ? day : to })}
      />
      <DayField
        label={t('Last day')}
        value={to}
        min={parseDay(from) ?? min}
        error={errors.to}
        onChange={(day) => onChange({ from, to: day })}
      />
    </div>
  );
}
