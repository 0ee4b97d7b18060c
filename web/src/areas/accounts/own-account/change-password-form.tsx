import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { NewPasswordField, PasswordField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { type Fields, useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { ACCOUNT_KEY } from './use-account';

const BLANK = { currentPassword: '', password: '', again: '' };

/** `byCode`: the person has reauthenticated with a code, and gives no current password. */
export function ChangePasswordForm({ byCode }: { byCode?: boolean }): ReactElement {
  const client = useQueryClient();
  const form: Fields<typeof BLANK> = useFields(BLANK, {
    onEdit() {
      form.setFaults({});
      if (!change.isPending) change.reset();
    },
  });
  const { currentPassword, password, again } = form.values;
  const change = useMutation({
    mutationFn: () =>
      api('POST /account/password', {
        body: { currentPassword: byCode ? undefined : currentPassword, password },
      }),
    onSuccess: () => {
      form.reset();
      return client.invalidateQueries({ queryKey: ACCOUNT_KEY });
    },
  });

  function submit(): void {
    change.reset();
    if (!currentPassword && !byCode) form.setFaults({ root: MESSAGES.enterPassword });
    else if (password !== again) form.setFaults({ root: MESSAGES.passwordsDiffer });
    else if (password.length < 8) form.setFaults({ root: MESSAGES.passwordLength });
    else change.mutate();
  }

  return (
    <Form onSubmit={submit}>
      {!byCode && <PasswordField label={t('Current Password')} {...form.bind('currentPassword')} />}
      <NewPasswordField
        label={t('New Password')}
        hint={t('At least 8 characters')}
        {...form.bind('password')}
      />
      <NewPasswordField label={t('Confirm Password')} {...form.bind('again')} />
      {form.faults.root && <Notice tone="danger">{form.faults.root}</Notice>}
      <Failure error={change.error} unexplained={t('Your password was not changed')} />
      {change.isSuccess && (
        <Notice tone="good" title={t('Password changed')}>
          {t('Your other devices have been signed out.')}
        </Notice>
      )}
      <Button type="submit" busy={change.isPending} className="sm:self-start">
        {byCode ? t('Set a Password') : t('Change Password')}
      </Button>
    </Form>
  );
}
