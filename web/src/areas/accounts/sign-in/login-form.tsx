import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Button } from '../../../components/button';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { hasCode, isTransient } from '../../../lib/api-error';
import { signIn } from '../../../lib/session';
import { type Demo, useDemo } from '../../../lib/site';
import { CredentialFields } from './credential-fields';
import { remember } from './remembered';
import { SideTabs } from './side-tabs';
import { useResend } from '../confirmation/use-resend';

const SIGN_IN: Record<Side, string> = {
  parent: t('Sign In as Parent'),
  school: t('Sign In as School'),
};

function demoPassword(demo: Demo | null, email: string): string | undefined {
  const accounts = demo ? [demo.parent, demo.school, demo.teacher] : [];
  return accounts.find((account) => account.email === email.toLowerCase())?.password;
}

function toastRefusal(error: Error): void {
  const id = 'login';
  if (hasCode(error, 'email-not-confirmed')) {
    toast.error(t('Email not verified'), {
      id,
      description: t(
        'Email not confirmed. Please check your inbox for a confirmation email or request a new one.',
      ),
    });
  } else {
    const title = isTransient(error) ? t('Login error') : t('Login failed');
    toast.error(title, { id, description: error.message });
  }
}

export function LoginForm({ firstSide }: { firstSide: Side }): ReactElement {
  const navigate = useNavigate();
  const demo = useDemo();
  const resend = useResend(t('Error sending verification email'));
  const login = useMutation({
    mutationFn: (body: { userType: Side; email: string; password: string }) => signIn(body),
    onSuccess: (_, tried) => {
      const isDemo = demoPassword(demo, tried.email) !== undefined;
      remember('last_login_email', null);
      toast.success(isDemo ? t('Demo login successful') : t('Login successful'), {
        id: 'login',
        description: undefined,
      });
    },
    onError: (error, tried) => {
      if (hasCode(error, 'email-not-confirmed')) remember('last_login_email', tried.email);
      if (demoPassword(demo, tried.email) !== undefined)
        toast.error(t('Demo login error'), { id: 'login', description: error.message });
      else toastRefusal(error);
    },
  });
  // Plain state, since react-hook-form does not fit in the first load.
  const [values, setValues] = useState({ userType: firstSide, email: '', password: '' });
  const [fault, setFault] = useState<string>();
  const email = values.email.trim();
  const busy = login.isPending;
  const error = fault ?? login.error?.message;

  function edit(change: Partial<typeof values>): void {
    setValues({ ...values, ...change });
    setFault(undefined);
    if (login.isError) login.reset();
  }

  function submit(): void {
    const password = values.password || demoPassword(demo, email);
    if (email && password) login.mutate({ ...values, email, password });
    else setFault(MESSAGES.fillAllFields);
  }

  return (
    <Form onSubmit={submit}>
      <SideTabs
        value={values.userType}
        disabled={busy}
        onChange={(userType) => edit({ userType })}
      />
      <CredentialFields values={values} onChange={edit} />
      <Button
        variant="quiet"
        className="-my-3 -mr-3 self-end"
        onClick={() => void navigate('/forgot-password', { state: { email } })}
      >
        {t('Forgot password?')}
      </Button>
      {hasCode(login.error, 'email-not-confirmed') ? (
        <Notice
          tone="warn"
          action={
            <Button
              variant="secondary"
              busy={resend.isPending}
              onClick={() => resend.mutate(email)}
            >
              {t('Resend Verification Email')}
            </Button>
          }
        >
          {error}
        </Notice>
      ) : (
        error && <Notice tone="danger">{error}</Notice>
      )}
      <Button type="submit" busy={busy}>
        {busy ? t('Signing In...') : SIGN_IN[values.userType]}
      </Button>
    </Form>
  );
}
