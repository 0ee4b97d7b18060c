import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/messages';
import type { Side } from '#domain/marks';
import { Button } from '../../components/button';
import { PasswordField, TextField } from '../../components/field';
import { Notice } from '../../components/notice';
import { hasCode } from '../../lib/api-error';
import { signIn } from '../../lib/session';
import { SIDE_NAMES, SideTabs } from './side-tabs';
import { useResend } from './use-resend';

export function LoginForm({ firstSide }: { firstSide: Side }): ReactElement {
  const [values, setValues] = useState({ userType: firstSide, email: '', password: '' });
  const [incomplete, setIncomplete] = useState(false);
  const resend = useResend('Error sending verification email');
  const login = useMutation({
    mutationFn: signIn,
    onSuccess: () => toast.success('Login successful', { id: 'login' }),
    onError: (error) =>
      toast.error(hasCode(error, 'email-not-confirmed') ? 'Email not verified' : 'Login failed', {
        id: 'login',
      }),
  });
  const email = values.email.trim();
  const busy = login.isPending;
  const error = incomplete ? MESSAGES.fillAllFields : login.error?.message;

  function edit(change: Partial<typeof values>): void {
    setValues({ ...values, ...change });
    setIncomplete(false);
    if (login.isError) login.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (email && values.password) login.mutate({ ...values, email });
    else setIncomplete(true);
  }

  return (
    <form noValidate onSubmit={submit} className="flex flex-col gap-4">
      <SideTabs
        value={values.userType}
        disabled={busy}
        onChange={(userType) => edit({ userType })}
      />
      <TextField
        label="Email"
        type="email"
        autoComplete="username"
        required
        value={values.email}
        onChange={(typed) => edit({ email: typed })}
      />
      <PasswordField
        label="Password"
        autoComplete="current-password"
        required
        value={values.password}
        onChange={(password) => edit({ password })}
      />
      {hasCode(login.error, 'email-not-confirmed') ? (
        <Notice
          tone="warn"
          action={
            <Button
              variant="secondary"
              busy={resend.isPending}
              onClick={() => resend.mutate(email)}
            >
              Resend Verification Email
            </Button>
          }
        >
          {error}
        </Notice>
      ) : (
        error && <Notice tone="danger">{error}</Notice>
      )}
      <Button type="submit" busy={busy}>
        {busy ? 'Signing In...' : `Sign In as ${SIDE_NAMES[values.userType]}`}
      </Button>
    </form>
  );
}
