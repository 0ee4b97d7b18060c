import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { ArrowLeft, MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { ownAccountRoutes } from '#contracts/accounts/own-account';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Outcome } from '../../../components/outcome';
import { useShortForm } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { rich } from '../../../lib/rich';
import { AccountLayout } from '../sign-in/account-layout';
import { useHandedOver } from '../sign-in/handed-over';
import { InboxLink } from '../mailed-links/inbox-link';

const RULES = zodResolver(ownAccountRoutes['POST /auth/forgot-password'].body);

export default function ForgotPasswordPage(): ReactElement {
  const handedOver = useHandedOver('email');
  const ask = useMutation({
    mutationFn: (email: string) => api('POST /auth/forgot-password', { body: { email } }),
    onSuccess: () => toast.success(t('Password reset email sent')),
    onError: () => toast.error(t('Password reset request failed')),
  });
  const form = useShortForm({ email: handedOver ?? '' }, ask, RULES);

  if (ask.isSuccess) {
    return (
      <Outcome icon={MailCheck} tone="good" title={t('Check your email')}>
        <p>
          {rich(
            'If {{email}} has an account, we have sent it a password reset link, which works for an hour. If you do not see it, check your spam folder.',
            { email: <strong>{ask.variables}</strong> },
          )}
        </p>
        <ButtonLink to="/login">{t('Return to Login')}</ButtonLink>
        <InboxLink />
      </Outcome>
    );
  }

  return (
    <AccountLayout
      title={t('Forgot Password')}
      subtitle={t('We will email you a link to choose a new one')}
    >
      <Form onSubmit={form.ifValid(() => ask.mutate(form.values.email.trim()))}>
        <TextField
          label={t('Email')}
          type="email"
          autoComplete="username"
          required
          {...form.bind('email')}
        />
        {form.fault && <Notice tone="danger">{form.fault}</Notice>}
        <Failure
          error={ask.error}
          unexplained={t('An error occurred while requesting password reset')}
        />
        <Button type="submit" busy={ask.isPending}>
          {ask.isPending ? t('Sending...') : t('Send Reset Link')}
        </Button>
        <ButtonLink to="/login" variant="quiet" icon={ArrowLeft}>
          {t('Back to Login')}
        </ButtonLink>
      </Form>
    </AccountLayout>
  );
}
