import type { ComponentProps, ReactElement } from 'react';
import { cx } from '../lib/cx';
import { Field } from './field';

export interface Choice<Value> {
  value: Value;
  label: string;
}

interface Props<Value, Chosen> {
  label: string;
  hint?: string;
  error?: string;
  choices: readonly Choice<Value>[];
  value: Chosen;
  onChange: (value: Chosen) => void;
}

type SelectProps<Value> = Omit<ComponentProps<'select'>, 'value' | 'onChange'> &
  Pick<Props<Value, Value>, 'choices' | 'value' | 'onChange'>;

/** One of a list whose values are not their labels. Give it an `aria-label`, or use `OneOf`. */
export function Select<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { choices, onChange, className, ...rest } = props;
  return (
    <select
      className={cx('control', className)}
      onChange={({ target }) => {
        const chosen = choices[target.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
      {...rest}
    >
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function OneOf<Value extends string | number>(
  props: Props<Value, Value> & SelectProps<Value>,
): ReactElement {
  const { label, hint, error, ...select } = props;
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <Select {...select} {...control} />}
    </Field>
  );
}

/** One of a list of words, or none yet. */
export function SelectField({
  placeholder,
  options,
  ...rest
}: Omit<ComponentProps<typeof OneOf<string>>, 'choices'> & {
  placeholder: string;
  options: readonly string[];
}): ReactElement {
  const choices = options.map((option) => ({ value: option, label: option }));
  return <OneOf choices={[{ value: '', label: placeholder }, ...choices]} {...rest} />;
}

/** Any number of a list. The result keeps the list's order. */
export function SomeOf<Value extends string | number>({
  label,
  hint,
  choices,
  value,
  onChange,
}: Omit<Props<Value, Value[]>, 'error'>): ReactElement {
  const toggle = (toggled: Value): void =>
    onChange(
      choices
        .map((each) => each.value)
        .filter((each) => value.includes(each) !== (each === toggled)),
    );
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {choices.map((choice) => (
          <label
            key={choice.value}
            className="flex min-h-11 max-w-full min-w-[5.75rem] cursor-pointer items-center gap-2 rounded-xl border border-line px-2.5 font-semibold has-checked:border-brand-700 has-checked:bg-brand-50"
          >
            <input
              type="checkbox"
              className="size-4 shrink-0 accent-brand-700"
              checked={value.includes(choice.value)}
              onChange={() => toggle(choice.value)}
            />
            <span className="min-w-0">{choice.label}</span>
          </label>
        ))}
      </div>
      {hint && <p className="mt-1 text-sm text-muted">{hint}</p>}
    </fieldset>
  );
}
