import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import type { BoundForm } from '../sign-in/bound-form';
import { PHONE } from '../../../lib/phone';

export function SchoolFields({ form: { bind } }: { form: BoundForm }): ReactElement {
  return (
    <>
      <TextField label={t('School Name')} autoComplete="organization" {...bind('name')} />
      <TextField label={t('Principal Name')} autoComplete="name" {...bind('principalName')} />
      <TextField label={t('Address')} autoComplete="street-address" {...bind('address')} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...PHONE} {...bind('phone')} />
        <TextField
          label={t('Year Established')}
          inputMode="numeric"
          maxLength={4}
          {...bind('estdYear')}
        />
      </div>
    </>
  );
}
