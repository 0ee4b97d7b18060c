import type { ReactElement } from 'react';
import { Field, type Valued } from './field';

export function ParagraphField(props: Valued<'textarea'>): ReactElement {
  const { label, hint, error, onChange, ...rest } = props;
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <textarea
          rows={4}
          maxLength={1000}
          className="control block h-auto py-2"
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}
