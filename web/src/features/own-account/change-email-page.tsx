import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/messages';
import { t } from '#domain/language';
import { Button } from '../../components/button';
import { Failure } from '../../components/failure';
import { PasswordField, TextField } from '../../components/field';
import { Notice } from '../../components/notice';
import { api } from '../../lib/api';
import { homeOf } from '../../lib/paths';
import { useSession } from '../../lib/session';
import { FixedField } from '../accounts/fixed-field';
import { ACCOUNT_KEY } from '../accounts/use-account';
import { AccountCard } from './account-card';

export function ChangeEmailPage(): ReactElement {
  const { user } = useSession();
  const navigate = useNavigate();
  const openedDirectly = useLocation().key === 'default';
  const client = useQueryClient();
  const home = homeOf(user?.userType ?? 'parent');
  const [values, setValues] = useState({ newEmail: '', password: '' });
  const [fault, setFault] = useState<string | null>(null);
  const change = useMutation({
    mutationFn: (body: typeof values) => api('POST /account/email', { body }),
    onSuccess: (account) => {
      client.setQueryData(ACCOUNT_KEY, account);
      toast.success(t('Email update initiated'));
      void navigate(home, {
        state: { emailChangeInitiated: true, newEmail: account.pendingEmail },
      });
    },
    onError: () => toast.error(t('Email change failed')),
  });

  function edit(edited: Partial<typeof values>): void {
    setValues({ ...values, ...edited });
    setFault(null);
    if (change.isError) change.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const newEmail = values.newEmail.trim().toLowerCase();
    if (!newEmail) setFault(MESSAGES.enterNewEmail);
    else if (newEmail === user?.email) setFault(MESSAGES.sameEmail);
    else if (!newEmail.includes('@')) setFault(MESSAGES.validEmail);
    else if (!values.password) setFault(MESSAGES.enterPassword);
    else change.mutate({ ...values, newEmail });
  }

  return (
    <AccountCard
      title={t('Change Email')}
      lead={t('It changes once you open the link we send to the new address')}
    >
      <form noValidate onSubmit={submit} className="flex flex-col gap-4">
        <FixedField label={t('Current Email')} value={user?.email ?? ''} />
        <TextField
          label={t('New Email Address')}
          type="email"
          autoComplete="off"
          required
          value={values.newEmail}
          onChange={(newEmail) => edit({ newEmail })}
        />
        <PasswordField
          label={t('Current Password')}
          autoComplete="current-password"
          required
          value={values.password}
          onChange={(password) => edit({ password })}
        />
        {fault && <Notice tone="danger">{fault}</Notice>}
        <Failure
          error={change.error}
          unexplained={t('An error occurred while changing your email')}
        />
        <div className="flex flex-col gap-2 sm:flex-row">
          <Button type="submit" busy={change.isPending}>
            {t('Change Email')}
          </Button>
          <Button
            variant="secondary"
            onClick={() => void (openedDirectly ? navigate(home) : navigate(-1))}
          >
            {t('Cancel')}
          </Button>
        </div>
      </form>
    </AccountCard>
  );
}
