import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { AccountView } from '#contracts/accounts/own-account';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { Failure } from '../../../components/failure';
import { NewPasswordField, PasswordField, TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Loaded } from '../../../components/loaded';
import { useShortForm } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { MergeDialog } from '../mobile/merge-dialog';
import { Reauthenticate } from '../reauthentication/reauthenticate';
import { AccountCard } from './account-card';
import { ACCOUNT_KEY, useAccount } from './use-account';

const BLANK = { newEmail: '', password: '' };

/** For an account that has signed in by its mobile alone. */
export function AddEmail(): ReactElement {
  return (
    <AccountCard
      title={t('Add an Email')}
      lead={t('To get mail, and to sign in with a password too')}
    >
      <Loaded query={useAccount()} failure={t('Failed to load your account')} rows={2}>
        {(account) => (
          <>
            {account.hasPassword ? (
              <EmailForm account={account} />
            ) : (
              <Reauthenticate>
                <EmailForm account={account} />
              </Reauthenticate>
            )}
            {account.userType === 'parent' && (
              <DialogButton variant="quiet" label={t('I already have an account with an email')}>
                {(close) => <MergeDialog onClose={close} />}
              </DialogButton>
            )}
          </>
        )}
      </Loaded>
    </AccountCard>
  );
}

function EmailForm({ account }: { account: AccountView }): ReactElement {
  const client = useQueryClient();
  const navigate = useNavigate();
  const add = useMutation({
    mutationFn: (body: typeof BLANK) => api('POST /account/email', { body }),
    onSuccess: (changed) => {
      client.setQueryData(ACCOUNT_KEY, changed);
      void navigate('/account');
    },
  });
  const form = useShortForm(BLANK, add);
  return (
    <Form onSubmit={() => add.mutate(form.values)}>
      <TextField
        label={t('Email')}
        type="email"
        autoComplete="username"
        required
        {...form.bind('newEmail')}
      />
      {account.hasPassword ? (
        <PasswordField label={t('Current Password')} {...form.bind('password')} />
      ) : (
        <NewPasswordField
          label={t('New Password')}
          hint={t('At least 8 characters')}
          {...form.bind('password')}
        />
      )}
      <Failure error={add.error} />
      <Button type="submit" busy={add.isPending} className="sm:self-start">
        {t('Email me a link')}
      </Button>
    </Form>
  );
}
