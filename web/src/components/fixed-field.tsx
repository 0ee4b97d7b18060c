import type { ReactElement } from 'react';
import { Field } from './field';

export function FixedField({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          readOnly
          value={value}
          className="control border-line bg-wash text-ellipsis"
        />
      )}
    </Field>
  );
}
