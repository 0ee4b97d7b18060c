import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import type { Fields } from '../../../components/use-fields';
import { PHONE } from '../../../lib/phone';
import type { Values } from './sign-up-values';

export function SchoolFields({ form: { bind } }: { form: Fields<Values> }): ReactElement {
  return (
    <>
      <TextField label={t('School Name')} autoComplete="organization" required {...bind('name')} />
      <TextField
        label={t('Principal Name')}
        autoComplete="name"
        required
        {...bind('principalName')}
      />
      <TextField label={t('Address')} autoComplete="street-address" required {...bind('address')} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...PHONE} required {...bind('phone')} />
        <TextField
          label={t('Year Established')}
          inputMode="numeric"
          maxLength={4}
          required
          {...bind('estdYear')}
        />
      </div>
    </>
  );
}
