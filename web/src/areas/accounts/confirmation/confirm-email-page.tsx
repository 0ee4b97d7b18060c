import { CircleCheck, MailQuestion, MailWarning } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import type { Sent } from '#contracts/routes';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Outcome } from '../../../components/outcome';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { hasCode, isTransient } from '../../../lib/api-error';
import { useSession } from '../../../lib/session';
import { Checking } from '../mailed-links/checking';
import { LinkWorked } from '../mailed-links/link-outcome';
import { openLink } from '../mailed-links/open-link';
import { PasswordStep } from '../mailed-links/password-step';
import { recall, remember } from '../sign-in/remembered';
import { ResendDialog } from './resend-dialog';
import { useRedirect } from '../mailed-links/use-redirect';
import { useSpendToken } from '../mailed-links/use-spend-token';

const LOGIN = '/login?verified=true';
const REDIRECT_MS = 5_000;

function explain(error: Error, wasTyped: boolean): { title: string; text: string } {
  if (isTransient(error)) {
    return {
      title: t('Verification failed'),
      text: t('An unexpected error occurred while verifying your email.'),
    };
  }
  if (!hasCode(error, 'invalid-token'))
    return { title: t('Verification failed'), text: error.message };
  // The server does not say why it refused. A link is most often old, and a typed token mistyped.
  return wasTyped
    ? { title: t('Invalid code'), text: t('Failed to verify your email. Please try again.') }
    : { title: t('Code expired'), text: MESSAGES.tokenExpired };
}

async function confirm(body: Sent<'POST /auth/confirm-email', 'body'>): Promise<void> {
  await api('POST /auth/confirm-email', { body });
  remember('email_verified', 'true');
  remember('last_login_email', null);
}

export default function ConfirmEmailPage(): ReactElement {
  const [search] = useSearchParams();
  const { user } = useSession();
  const [{ token, attempts }, setTry] = useState({
    token: search.get('token') ?? search.get('code') ?? search.get('confirmation_token'),
    attempts: 0,
  });
  const form = useFields({ typed: '' });
  const [resending, setResending] = useState(false);
  const check = useSpendToken(['confirm-email', attempts], token, async (body) => {
    const opened = await openLink('confirm-email', body.token, () => confirm(body));
    remember('next_user_type', opened.link.userType);
    return opened;
  });
  const { error } = check;
  useEffect(() => {
    if (!error) return;
    const id = toast.error(explain(error, attempts > 0).title, {
      description: isTransient(error) ? undefined : t('Check the link, or request a new one.'),
    });
    return () => void toast.dismiss(id);
  }, [error, attempts]);

  if (check.data?.step === 'spent') return <Verified />;
  if (check.data?.step === 'already-done')
    return <LinkWorked title={t('Already done')}>{t('Email already verified')}</LinkWorked>;
  if (check.data && token) {
    const { link } = check.data;
    return (
      <PasswordStep
        token={token}
        link={link}
        of="sign-up"
        spend={confirm}
        done={() => <Verified />}
      />
    );
  }
  if (check.isFetching) return <Checking title={t('Verifying your email...')} />;
  if (!token && search.get('verified') === 'true') return <Navigate to={LOGIN} replace />;

  function submit(): void {
    // People paste the whole link as often as the token in it.
    const cleaned = form.values.typed.replace(/^.*token=|&.*$/gs, '').replace(/[^a-z\d]/gi, '');
    if (cleaned) setTry({ token: cleaned, attempts: attempts + 1 });
    else form.setFaults({ typed: MESSAGES.tokenRequired });
  }

  return (
    <Outcome
      icon={error ? MailWarning : MailQuestion}
      tone={error ? 'warn' : 'brand'}
      title={error ? t('Verification failed') : t('Confirm your email')}
    >
      <Form onSubmit={submit} className="flex flex-col gap-4 text-left">
        {error && <Notice tone="danger">{explain(error, attempts > 0).text}</Notice>}
        {error && isTransient(error) && (
          <Button variant="secondary" onClick={() => void check.refetch()}>
            {t('Try again')}
          </Button>
        )}
        <TextField
          label={t('Verification token')}
          autoComplete="one-time-code"
          hint={
            attempts > 0
              ? t('Attempts: {{attempts}}', { attempts })
              : t('Paste the emailed link, or its token.')
          }
          {...form.bind('typed')}
        />
        <Button type="submit">{t('Verify Email')}</Button>
      </Form>
      <Button variant="secondary" onClick={() => setResending(true)}>
        {t('Resend Verification Email')}
      </Button>
      <p className="text-muted">
        {t('Already confirmed?')}{' '}
        <Link to="/login" className="link">
          {t('Sign In')}
        </Link>
      </p>
      {resending && (
        <ResendDialog
          email={search.get('email') ?? user?.email ?? recall('last_login_email') ?? ''}
          onClose={() => setResending(false)}
        />
      )}
    </Outcome>
  );
}

function Verified(): ReactElement {
  useRedirect(LOGIN, REDIRECT_MS);
  return (
    <Outcome icon={CircleCheck} tone="good" title={t('Email Verified Successfully!')}>
      <p>{t('You will be taken to the login page in 5 seconds.')}</p>
      <ButtonLink to={LOGIN} replace>
        {t('Go to Login Now')}
      </ButtonLink>
    </Outcome>
  );
}
