import { useMutation } from '@tanstack/react-query';
import { ArrowLeft, MailCheck } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/messages';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../components/button';
import { Failure } from '../../components/failure';
import { TextField } from '../../components/field';
import { Notice } from '../../components/notice';
import { Outcome } from '../../components/outcome';
import { api } from '../../lib/api';
import { rich } from '../../lib/rich';
import { AccountLayout } from './account-layout';
import { useHandedOver } from './came-from';
import { InboxLink } from './inbox-link';

export function ForgotPasswordPage(): ReactElement {
  const [typed, setTyped] = useState(useHandedOver('email') ?? '');
  const [fault, setFault] = useState<string | null>(null);
  const ask = useMutation({
    mutationFn: (email: string) => api('POST /auth/forgot-password', { body: { email } }),
    onSuccess: () => toast.success(t('Password reset email sent')),
    onError: () => toast.error(t('Password reset request failed')),
  });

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

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const email = typed.trim();
    if (!email) setFault(MESSAGES.enterEmail);
    else if (!email.includes('@')) setFault(MESSAGES.validEmail);
    else ask.mutate(email);
  }

  return (
    <AccountLayout
      title={t('Forgot Password')}
      subtitle={t('We will email you a link to choose a new one')}
    >
      <form noValidate onSubmit={submit} className="flex flex-col gap-4">
        <TextField
          label={t('Email')}
          type="email"
          autoComplete="username"
          required
          value={typed}
          onChange={(value) => {
            setTyped(value);
            setFault(null);
            if (ask.isError) ask.reset();
          }}
        />
        {fault && <Notice tone="danger">{fault}</Notice>}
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
      </form>
    </AccountLayout>
  );
}
