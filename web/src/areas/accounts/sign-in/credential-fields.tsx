import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { PasswordField, TextField } from '../../../components/field';

interface Credentials {
  email: string;
  password: string;
}

interface Props {
  values: Credentials;
  onChange: (change: Partial<Credentials>) => void;
}

export function CredentialFields({ values, onChange }: Props): ReactElement {
  return (
    <>
      <TextField
        label={t('Email')}
        type="email"
        autoComplete="username"
        required
        value={values.email}
        onChange={(email) => onChange({ email })}
      />
      <PasswordField
        label={t('Password')}
        value={values.password}
        onChange={(password) => onChange({ password })}
      />
    </>
  );
}
