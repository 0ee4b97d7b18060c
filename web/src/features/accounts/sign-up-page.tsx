import { useMutation } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { toast } from 'sonner';
import type { Side } from '#domain/marks';
import { Button, ButtonLink, buttonClass } from '../../components/button';
import { PasswordField, TextField } from '../../components/field';
import { Notice } from '../../components/notice';
import { Outcome } from '../../components/outcome';
import { api } from '../../lib/api';
import { fieldErrors, hasCode } from '../../lib/api-error';
import { homeOf } from '../../lib/paths';
import { useSession } from '../../lib/session';
import { useDemo } from '../demo/queries';
import { AccountLayout } from './account-layout';
import { PlaceFields } from './place-fields';
import { SIDE_NAMES, SideTabs } from './side-tabs';
import { ParentFields, SchoolFields } from './sign-up-fields';
import {
  bodyOf,
  type Fault,
  faultIn,
  isCredential,
  type SignUpForm,
  type Values,
} from './sign-up-values';

function toastFailure(error: Error): void {
  if (hasCode(error, 'student-not-found')) {
    toast.error('Student not found', {
      description: "The student information doesn't match any records at the selected school.",
    });
  } else if (hasCode(error, 'email-taken')) toast.error('Email already exists');
  else toast.error('Registration failed', { description: error.message });
}

export function SignUpPage(): ReactElement {
  const { user } = useSession();
  const inboxUrl = useDemo()?.inboxUrl;
  const [side, setSide] = useState<Side>('parent');
  const [typed, setTyped] = useState<Record<Side | 'both', Values>>({
    parent: {},
    school: {},
    both: {},
  });
  const [fault, setFault] = useState<Fault | null>(null);
  const values = { ...typed[side], ...typed.both };
  const signUp = useMutation({
    mutationFn: () => api('POST /auth/register', { body: bodyOf(side, values) }),
    onSuccess: () =>
      toast.success('Registration initiated', {
        description: 'Please check your email for a confirmation link',
      }),
    onError: (error) => {
      setFault({ message: error.message, fields: fieldErrors(error) });
      toastFailure(error);
    },
  });

  if (user) return <Navigate to={homeOf(user.userType)} replace />;
  if (signUp.isSuccess) {
    return (
      <Outcome icon={MailCheck} tone="good" title="Registration successful!">
        <p>
          We have sent a confirmation link to <strong>{values.email}</strong>. You can log in once
          you have verified your email.
        </p>
        <ButtonLink to="/login">Go to Login</ButtonLink>
        {inboxUrl && (
          <a href={inboxUrl} className={buttonClass('secondary')}>
            Find the link in the demo inbox
          </a>
        )}
      </Outcome>
    );
  }

  function edit(change: Values): void {
    const names = Object.keys(change);
    const part = names.some(isCredential) ? 'both' : side;
    setTyped((before) => ({ ...before, [part]: { ...before[part], ...change } }));
    const mended = Object.fromEntries(names.map((name) => [name, undefined]));
    setFault((before) => before && { ...before, fields: { ...before.fields, ...mended } });
  }
  const form: SignUpForm = {
    values,
    edit,
    bind: (name) => ({
      value: values[name] ?? '',
      error: fault?.fields[name],
      required: true,
      onChange: (value) => edit({ [name]: value }),
    }),
  };

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const found = faultIn(side, values);
    setFault(found);
    if (!found) signUp.mutate();
  }

  const busy = signUp.isPending;
  return (
    <AccountLayout title="Create your account" subtitle="Join Haazir today">
      <SideTabs
        value={side}
        disabled={busy}
        onChange={(chosen) => {
          setSide(chosen);
          setFault(null);
        }}
      />
      <form noValidate onSubmit={submit}>
        <fieldset key={side} disabled={busy} className="flex min-w-0 flex-col gap-4">
          {side === 'parent' ? <ParentFields form={form} /> : <SchoolFields form={form} />}
          <PlaceFields form={form} />
          <TextField
            label="Email"
            type="email"
            autoComplete="email"
            hint={
              side === 'parent'
                ? 'If the school already has this address, you are linked at once.'
                : undefined
            }
            {...form.bind('email')}
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <PasswordField
              label="Password"
              hint="At least 8 characters"
              autoComplete="new-password"
              {...form.bind('password')}
            />
            <PasswordField
              label="Confirm Password"
              autoComplete="new-password"
              {...form.bind('confirmPassword')}
            />
          </div>
          {fault && <Notice tone="danger">{fault.message}</Notice>}
          <Button type="submit" busy={busy}>
            {busy ? 'Signing Up...' : `Sign Up as ${SIDE_NAMES[side]}`}
          </Button>
        </fieldset>
      </form>
      <p className="text-center text-muted">
        Already have an account?{' '}
        <Link to="/login" className="link">
          Sign In
        </Link>
      </p>
    </AccountLayout>
  );
}
