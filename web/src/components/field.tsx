import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';
import { t } from '#domain/language';
import { IconButton } from './button';

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'aria-invalid' | 'aria-describedby'>;
export type Valued<Tag extends 'input' | 'textarea'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange'> & { onChange: (value: string) => void };

/** Ties a label, and a hint or an error, to whatever control it is given. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelled & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1 block text-sm font-semibold">
        {label}
      </label>
      {children({
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note && `${id}-note`,
      })}
      {note && (
        <p
          id={`${id}-note`}
          className={`mt-1 text-sm first-letter:uppercase ${error ? 'text-danger-700' : 'text-muted'}`}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField(props: Valued<'input'>): ReactElement {
  const { label, hint, error, onChange, ...rest } = props;
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <input
          className="control"
          onChange={(event) => onChange(event.target.value)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

export function PasswordField(props: Valued<'input'>): ReactElement {
  const { label, hint, error, onChange, ...rest } = props;
  const [shown, setShown] = useState(false);
  const field = label.toLowerCase();
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <div className="relative">
          <input
            type={shown ? 'text' : 'password'}
            autoComplete="current-password"
            required
            className="control pr-12"
            onChange={(event) => onChange(event.target.value)}
            {...control}
            {...rest}
          />
          <IconButton
            icon={shown ? EyeOff : Eye}
            label={shown ? t('Hide {{field}}', { field }) : t('Show {{field}}', { field })}
            className="absolute top-0 right-0 text-muted"
            onClick={() => setShown(!shown)}
          />
        </div>
      )}
    </Field>
  );
}

/** For a password that is being chosen, which a browser offers to make up and does not fill in. */
export function NewPasswordField(props: Valued<'input'>): ReactElement {
  return <PasswordField autoComplete="new-password" {...props} />;
}
