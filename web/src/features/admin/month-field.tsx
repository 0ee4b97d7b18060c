import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Field } from '../../components/field';
import { monthName } from '../../lib/dates';

const MONTHS = Array.from({ length: 12 }, (_, month) => monthName(month));

interface Props {
  value: number;
  onChange: (month: number) => void;
}

export function MonthField({ value, onChange }: Props): ReactElement {
  return (
    <Field label={t('The year starts in')}>
      {(control) => (
        <select
          {...control}
          className="control"
          value={value}
          onChange={({ target }) => onChange(Number(target.value))}
        >
          {MONTHS.map((name, index) => (
            <option key={name} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
