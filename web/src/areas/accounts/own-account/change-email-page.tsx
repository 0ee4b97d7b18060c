import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { ownAccountRoutes } from '#contracts/accounts/own-account';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { PasswordField, TextField } from '../../../components/field';
import { FixedField } from '../../../components/fixed-field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { useShortForm } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { homeOf } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { useGoBack } from '../../../lib/use-go-back';
import { ACCOUNT_KEY } from './use-account';
import { AccountCard } from './account-card';
import { AddEmail } from './add-email';

const BLANK = { newEmail: '', password: '' };
const BODY = ownAccountRoutes['POST /account/email'].body;

export default function ChangeEmailPage(): ReactElement {
  return useSession().user?.email ? <ChangeEmail /> : <AddEmail />;
}

function ChangeEmail(): ReactElement {
  const { user } = useSession();
  const navigate = useNavigate();
  const client = useQueryClient();
  const home = homeOf(user?.userType ?? 'parent');
  const goBack = useGoBack(home);
  const change = useMutation({
    mutationFn: (body: typeof BLANK) => api('POST /account/email', { body }),
    onSuccess: (account) => {
      client.setQueryData(ACCOUNT_KEY, account);
      toast.success(t('Email update initiated'));
      void navigate(home, {
        state: { emailChangeInitiated: true, newEmail: account.pendingEmail },
      });
    },
    onError: () => toast.error(t('Email change failed')),
  });
  const newEmail = BODY.shape.newEmail.refine((typed) => typed !== user?.email, MESSAGES.sameEmail);
  const form = useShortForm(BLANK, change, zodResolver(BODY.extend({ newEmail })));

  return (
    <AccountCard
      title={t('Change Email')}
      lead={t('It changes once you open the link we send to the new address')}
    >
      <Form onSubmit={form.ifValid(() => change.mutate(form.values))}>
        <FixedField label={t('Current Email')} value={user?.email ?? ''} />
        <TextField
          label={t('New Email Address')}
          type="email"
          autoComplete="off"
          required
          {...form.bind('newEmail')}
        />
        <PasswordField label={t('Current Password')} {...form.bind('password')} />
        {form.fault && <Notice tone="danger">{form.fault}</Notice>}
        <Failure
          error={change.error}
          unexplained={t('An error occurred while changing your email')}
        />
        <div className="flex flex-col gap-2 sm:flex-row">
          <Button type="submit" busy={change.isPending}>
            {t('Change Email')}
          </Button>
          <Button variant="secondary" onClick={goBack}>
            {t('Cancel')}
          </Button>
        </div>
      </Form>
    </AccountCard>
  );
}
