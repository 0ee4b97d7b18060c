import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { TextField, type Valued } from '../../../components/field';
import { PHONE } from '../../../lib/phone';

type Props = Omit<Valued<'input'>, 'label'>;

export const CODE_LENGTH = 6;

export function MobileField(props: Props): ReactElement {
  return <TextField {...PHONE} label={t('Mobile number')} required {...props} />;
}

/** A whole message may be pasted in, and only its digits are kept. */
export function CodeField({ onChange, ...props }: Props): ReactElement {
  return (
    <TextField
      label={t('Six-digit code')}
      inputMode="numeric"
      autoComplete="one-time-code"
      required
      autoFocus
      className="control text-center text-2xl font-bold tracking-[0.4em]"
      onChange={(typed) => onChange(typed.replace(/\D/g, '').slice(0, CODE_LENGTH))}
      {...props}
    />
  );
}

export function ChildsBirthDate(props: Props): ReactElement {
  return (
    <TextField
      label={t("Child's Date of Birth")}
      type="date"
      autoComplete="off"
      required
      {...props}
    />
  );
}
