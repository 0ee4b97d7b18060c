import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { useSession } from '../../../lib/session';
import { Reauthenticate } from '../reauthentication/reauthenticate';
import { AccountCard } from './account-card';
import { ChangePasswordForm } from './change-password-form';

export default function ChangePasswordPage(): ReactElement {
  const { user } = useSession();
  if (user && !user.email) {
    return (
      <AccountCard title={t('Set a Password')} lead={t('This also signs out your other devices')}>
        <Reauthenticate>
          <ChangePasswordForm byCode />
        </Reauthenticate>
      </AccountCard>
    );
  }
  return (
    <AccountCard title={t('Change Password')} lead={t('This also signs out your other devices')}>
      <ChangePasswordForm />
    </AccountCard>
  );
}
