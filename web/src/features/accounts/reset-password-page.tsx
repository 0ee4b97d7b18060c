import { useMutation } from '@tanstack/react-query';
import { CircleCheck, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { MESSAGES, passwordTooShort } from '#contracts/messages';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../components/button';
import { Failure } from '../../components/failure';
import { PasswordField } from '../../components/field';
import { Form } from '../../components/form';
import { Notice } from '../../components/notice';
import { Outcome } from '../../components/outcome';
import { api } from '../../lib/api';
import { hasCode } from '../../lib/api-error';
import { recheckSession } from '../../lib/session';
import { useSite } from '../site/use-site';
import { AccountLayout } from './account-layout';
import { useRedirect } from './use-redirect';
import { useTyped } from './use-typed';

const REDIRECT_MS = 3_000;

export function ResetPasswordPage(): ReactElement {
  const [search] = useSearchParams();
  const token = search.get('token') ?? '';
  // Until it is known, the server's own check stands in.
  const minimum = useSite().data?.resetPasswordMinimum;
  const reset = useMutation({
    mutationFn: async (password: string) => {
      await api('POST /auth/reset-password', { body: { token, password } });
      // A reset ends every sign-in, and this browser may have held one of them.
      await recheckSession();
    },
    onSuccess: () => toast.success(t('Password reset successful')),
  });
  const { values, edit, fault, setFault } = useTyped({ password: '', again: '' }, reset);

  if (reset.isSuccess) return <Done />;
  if (!token || hasCode(reset.error, 'invalid-token')) {
    return (
      <Outcome icon={Unlink} tone="warn" title={t('Invalid or Expired Link')}>
        <p role="alert">
          {t('{{problem}}. A link works once, for an hour.', {
            problem: MESSAGES.resetTokenInvalid,
          })}
        </p>
        <ButtonLink to="/forgot-password">{t('Request New Link')}</ButtonLink>
      </Outcome>
    );
  }

  function submit(): void {
    if (values.password !== values.again) setFault(MESSAGES.passwordsDiffer);
    else if (minimum && values.password.length < minimum) setFault(passwordTooShort(minimum));
    else reset.mutate(values.password);
  }

  return (
    <AccountLayout
      title={t('Reset Password')}
      subtitle={t('This also signs you out on every device')}
    >
      <Form onSubmit={submit}>
        <PasswordField
          label={t('New Password')}
          hint={minimum ? t('At least {{minimum}} characters', { minimum }) : undefined}
          autoComplete="new-password"
          required
          value={values.password}
          onChange={(password) => edit({ password })}
        />
        <PasswordField
          label={t('Confirm Password')}
          autoComplete="new-password"
          required
          value={values.again}
          onChange={(again) => edit({ again })}
        />
        {fault && <Notice tone="danger">{fault}</Notice>}
        <Failure
          error={reset.error}
          unexplained={t('Failed to reset password. Please try again.')}
        />
        <Button type="submit" busy={reset.isPending}>
          {reset.isPending ? t('Resetting...') : t('Reset Password')}
        </Button>
      </Form>
    </AccountLayout>
  );
}

function Done(): ReactElement {
  useRedirect('/login', REDIRECT_MS);
  return (
    <Outcome icon={CircleCheck} tone="good" title={t('Password Reset Successful!')}>
      <p>{t('You will be taken to the login page in 3 seconds.')}</p>
      <ButtonLink to="/login" replace>
        {t('Go to Login Now')}
      </ButtonLink>
    </Outcome>
  );
}
