import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { NewPasswordField, PasswordField, type Valued } from '../../../components/field';
import { hasCode } from '../../../lib/api-error';
import { ChildsBirthDate } from './fields';

/** The field that the server asks for beside a code. */
export type Need = 'dateOfBirth' | 'password' | 'newPassword';

export function needOf(error: unknown): Need | undefined {
  if (hasCode(error, 'birth-date-needed')) return 'dateOfBirth';
  if (hasCode(error, 'password-needed')) return 'password';
  return hasCode(error, 'new-password-needed') ? 'newPassword' : undefined;
}

type Props = { need: Need } & Pick<Valued<'input'>, 'value' | 'error' | 'onChange'>;

export function ProofField({ need, ...field }: Props): ReactElement {
  const why = {
    dateOfBirth: t(
      "This device is new to your account. To keep your child safe, please give your child's date of birth.",
    ),
    password: t('This device is new to your account, so please give your password too.'),
    newPassword: t('The office needs a password as well as a code. Please choose one.'),
  };
  return (
    <>
      <p role="status" className="leading-snug">
        {why[need]}
      </p>
      {need === 'dateOfBirth' && <ChildsBirthDate autoFocus {...field} />}
      {need === 'password' && <PasswordField label={t('Password')} autoFocus {...field} />}
      {need === 'newPassword' && (
        <NewPasswordField
          label={t('New Password')}
          hint={t('At least 8 characters')}
          autoFocus
          {...field}
        />
      )}
    </>
  );
}
