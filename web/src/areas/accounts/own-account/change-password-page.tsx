import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { AccountCard } from './account-card';
import { ChangePasswordForm } from './change-password-form';

export default function ChangePasswordPage(): ReactElement {
  return (
    <AccountCard title={t('Change Password')} lead={t('This also signs out your other devices')}>
      <ChangePasswordForm />
    </AccountCard>
  );
}
