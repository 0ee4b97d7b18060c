import { skipToken, useQuery } from '@tanstack/react-query';
import { CircleCheck, Hourglass, MailQuestion, MailWarning } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useEffect, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { MESSAGES } from '#contracts/messages';
import { Button, ButtonLink } from '../../components/button';
import { TextField } from '../../components/field';
import { Notice } from '../../components/notice';
import { Outcome } from '../../components/outcome';
import { api } from '../../lib/api';
import { isTransient } from '../../lib/api-error';
import { useSession } from '../../lib/session';
import { ResendDialog } from './resend-dialog';

const LOGIN = '/login?verified=true';
const REDIRECT_MS = 5_000;

export function ConfirmEmailPage(): ReactElement {
  const [search] = useSearchParams();
  const { user } = useSession();
  const [{ token, attempts }, setTry] = useState({
    token: search.get('token') ?? search.get('code') ?? search.get('confirmation_token'),
    attempts: 0,
  });
  const [typed, setTyped] = useState('');
  const [blank, setBlank] = useState(false);
  const [resending, setResending] = useState(false);
  // A query that never goes stale, so that the single-use token is sent once however often this renders.
  const check = useQuery({
    queryKey: ['confirm-email', token, attempts],
    queryFn: token ? () => api('POST /auth/confirm-email', { body: { token } }) : skipToken,
    staleTime: 'static',
    retry: (failures, error) => failures < 2 && isTransient(error),
    retryDelay: 1_000,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });

  if (check.isSuccess) return <Verified />;
  if (check.isFetching) {
    return (
      <Outcome icon={Hourglass} tone="brand" title="Verifying your email...">
        <p>This takes only a moment.</p>
      </Outcome>
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // People paste the whole link as often as the token in it.
    const cleaned = typed.replace(/^.*token=|&.*$/gs, '').replace(/[^a-z\d]/gi, '');
    setBlank(!cleaned);
    if (cleaned) setTry({ token: cleaned, attempts: attempts + 1 });
  }

  const { error } = check;
  return (
    <Outcome
      icon={error ? MailWarning : MailQuestion}
      tone={error ? 'warn' : 'brand'}
      title={error ? 'Verification failed' : 'Confirm your email'}
    >
      <form noValidate onSubmit={submit} className="flex flex-col gap-4 text-left">
        {error && (
          <Notice tone="danger">
            {isTransient(error)
              ? 'An unexpected error occurred while verifying your email.'
              : error.message}
          </Notice>
        )}
        {error && isTransient(error) && (
          <Button variant="secondary" onClick={() => void check.refetch()}>
            Try again
          </Button>
        )}
        <TextField
          label="Verification token"
          autoComplete="one-time-code"
          hint={attempts > 0 ? `Attempts: ${attempts}` : 'Paste the emailed link, or its token.'}
          error={blank ? MESSAGES.tokenRequired : undefined}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit">Verify Email</Button>
      </form>
      <Button variant="secondary" onClick={() => setResending(true)}>
        Resend Verification Email
      </Button>
      <p className="text-muted">
        Already confirmed?{' '}
        <Link to="/login" className="link">
          Sign In
        </Link>
      </p>
      {resending && (
        <ResendDialog
          email={search.get('email') ?? user?.email ?? ''}
          onClose={() => setResending(false)}
        />
      )}
    </Outcome>
  );
}

function Verified(): ReactElement {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => void navigate(LOGIN, { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return (
    <Outcome icon={CircleCheck} tone="good" title="Email Verified Successfully!">
      <p>You will be taken to the login page in 5 seconds.</p>
      <ButtonLink to={LOGIN} replace>
        Go to Login Now
      </ButtonLink>
    </Outcome>
  );
}
