import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { PasswordField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';

const BLANK = { currentPassword: '', password: '', again: '' };

export function ChangePasswordForm(): ReactElement {
  const [values, setValues] = useState(BLANK);
  const [fault, setFault] = useState<string | null>(null);
  const { currentPassword, password, again } = values;
  const change = useMutation({
    mutationFn: () => api('POST /account/password', { body: { currentPassword, password } }),
    onSuccess: () => setValues(BLANK),
  });

  function edit(edited: Partial<typeof BLANK>): void {
    setValues({ ...values, ...edited });
    setFault(null);
    if (!change.isPending) change.reset();
  }

  function submit(): void {
    change.reset();
    if (!currentPassword) setFault(MESSAGES.enterPassword);
    else if (password !== again) setFault(MESSAGES.passwordsDiffer);
    else if (password.length < 8) setFault(MESSAGES.passwordLength);
    else change.mutate();
  }

  return (
    <Form onSubmit={submit}>
      <PasswordField
        label={t('Current Password')}
        autoComplete="current-password"
        required
        value={currentPassword}
        onChange={(typed) => edit({ currentPassword: typed })}
      />
      <PasswordField
        label={t('New Password')}
        hint={t('At least 8 characters')}
        autoComplete="new-password"
        required
        value={password}
        onChange={(typed) => edit({ password: typed })}
      />
      <PasswordField
        label={t('Confirm Password')}
        autoComplete="new-password"
        required
        value={again}
        onChange={(typed) => edit({ again: typed })}
      />
      {fault && <Notice tone="danger">{fault}</Notice>}
      <Failure error={change.error} unexplained={t('Your password was not changed')} />
      {change.isSuccess && (
        <Notice tone="good" title={t('Password changed')}>
          {t('Your other devices have been signed out.')}
        </Notice>
      )}
      <Button type="submit" busy={change.isPending} className="sm:self-start">
        {t('Change Password')}
      </Button>
    </Form>
  );
}
