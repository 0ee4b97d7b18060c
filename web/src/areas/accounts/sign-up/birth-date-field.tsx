import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { TextField, type Valued } from '../../../components/field';

/** The second fact that goes with a printed slip. */
export function BirthDateField(props: Omit<Valued<'input'>, 'label'>): ReactElement {
  return (
    <TextField
      label={t("Child's Date of Birth")}
      type="date"
      autoComplete="off"
      hint={t('Not needed if your mobile number is the one that the school has.')}
      {...props}
    />
  );
}
