import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';

interface Props {
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

/** The second fact that goes with a printed slip. */
export function BirthDateField({ value, error, onChange }: Props): ReactElement {
  return (
    <TextField
      label={t("Child's Date of Birth")}
      type="date"
      autoComplete="off"
      hint={t('Not needed if your mobile number is the one that the school has.')}
      value={value}
      error={error}
      onChange={onChange}
    />
  );
}
