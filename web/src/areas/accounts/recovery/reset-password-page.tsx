import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleCheck, Unlink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import type { KeptAccess } from '#contracts/accounts/accounts';
import type { Parsed } from '#contracts/routes';
import { MESSAGES, passwordTooShort } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { CheckField } from '../../../components/check-field';
import { Failure } from '../../../components/failure';
import { NewPasswordField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Outcome } from '../../../components/outcome';
import { useShortForm } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { hasCode } from '../../../lib/api-error';
import { homeOf } from '../../../lib/paths';
import { recheckSession } from '../../../lib/session';
import { useSite } from '../../../lib/site';
import { AccountLayout } from '../sign-in/account-layout';
import { Checking } from '../mailed-links/checking';
import { ChooseAccess, keepsAll } from './choose-access';
import { ClaimSchool } from './claim-school';
import { KeepPhone } from './keep-phone';
import { Disown, Disowned } from '../mailed-links/disown';
import { remember } from '../sign-in/remembered';
import { useRedirect } from '../mailed-links/use-redirect';

const REDIRECT_MS = 3_000;
const NOBODY: KeptAccess = { ids: [], familyInvitations: false };

export default function ResetPasswordPage(): ReactElement {
  const [search] = useSearchParams();
  const token = search.get('token') ?? '';
  // Until it is known, the server's own check stands in.
  const minimum = useSite().data?.resetPasswordMinimum;
  // If this cannot be asked, the form is shown, and its own request decides.
  const { data: link, isLoading } = useQuery({
    queryKey: ['reset-link', token],
    queryFn: () => api('POST /auth/mailed-link', { body: { token, purpose: 'reset-password' } }),
    enabled: token !== '',
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  const [disowned, setDisowned] = useState<string>();
  const reset = useMutation({
    mutationFn: async (body: Omit<Parsed<'POST /auth/reset-password', 'body'>, 'token'>) => {
      await api('POST /auth/reset-password', { body: { token, ...body } });
      remember('next_user_type', link?.userType ?? null);
      // A reset ends every sign-in, and this browser may have held one of them.
      await recheckSession();
    },
    onSuccess: () => toast.success(t('Password reset successful')),
  });
  const { values, bind, fault, setFault } = useShortForm(
    {
      password: '',
      again: '',
      isOwn: false,
      keep: NOBODY,
      removesRest: false,
      keepsPhone: null as boolean | null,
    },
    reset,
  );

  const login = link?.userType === 'admin' ? homeOf('admin') : '/login';
  if (reset.isSuccess) return <Done login={login} />;
  if (disowned) return <Disowned message={disowned} />;
  if (isLoading) return <Checking title={t('Checking your link...')} />;
  if (link?.state === 'done') {
    return (
      <Outcome icon={CircleCheck} tone="good" title={t('Already done')}>
        <p>{t('This link has already been used to choose a new password.')}</p>
        <ButtonLink to={login}>{t('Sign In')}</ButtonLink>
        <ButtonLink to="/forgot-password" variant="secondary">
          {t('Request New Link')}
        </ButtonLink>
      </Outcome>
    );
  }
  if (!token || link?.state === 'invalid' || hasCode(reset.error, 'invalid-token')) {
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

  const leavesOut = link?.access && !keepsAll(link.access, values.keep);
  function submit(): void {
    const { password, isOwn, keepsPhone } = values;
    const keep = link?.access ? values.keep : undefined;
    const keepPhone = keepsPhone ? link?.phone : undefined;
    if (link?.school && !isOwn)
      setFault(t('Tick the box if you signed this school up. If not, choose "I did not sign up".'));
    else if (leavesOut && !values.removesRest)
      setFault(t('Tick everyone who should keep access, or "Remove the rest".'));
    else if (link?.phone && keepsPhone === null)
      setFault(t('Please say whether the number is yours.'));
    else if (password !== values.again) setFault(MESSAGES.passwordsDiffer);
    else if (minimum && password.length < minimum) setFault(passwordTooShort(minimum));
    else reset.mutate({ password, confirmed: isOwn, keep, keepPhone });
  }

  return (
    <AccountLayout
      title={t('Reset Password')}
      subtitle={t('This also signs you out on every device')}
    >
      {link?.needsProof && link.userType === 'parent' && (
        <Notice tone="info">
          {t(
            'Somebody else may have signed up with this address, so the name, mobile and requests typed then will be cleared. You can add yours after signing in.',
          )}
        </Notice>
      )}
      <Form onSubmit={submit}>
        {link?.school && <ClaimSchool school={link.school} {...bind('isOwn')} />}
        {link?.access && <ChooseAccess access={link.access} {...bind('keep')} />}
        {leavesOut && (
          <CheckField
            label={t('Remove the rest')}
            hint={t('Whoever is not ticked loses access at once, and gets no more alerts.')}
            {...bind('removesRest')}
          />
        )}
        {link?.phone && <KeepPhone phone={link.phone} {...bind('keepsPhone')} />}
        <NewPasswordField
          label={t('New Password')}
          hint={minimum ? t('At least {{minimum}} characters', { minimum }) : undefined}
          {...bind('password')}
        />
        <NewPasswordField label={t('Confirm Password')} {...bind('again')} />
        {fault && <Notice tone="danger">{fault}</Notice>}
        <Failure
          error={reset.error}
          unexplained={t('Failed to reset password. Please try again.')}
        />
        <Button type="submit" busy={reset.isPending}>
          {reset.isPending ? t('Resetting...') : t('Reset Password')}
        </Button>
      </Form>
      {link?.needsProof && link.canDisown && (
        <Disown token={token} of="sign-up" onDone={setDisowned} />
      )}
    </AccountLayout>
  );
}

function Done({ login }: { login: string }): ReactElement {
  useRedirect(login, REDIRECT_MS);
  return (
    <Outcome icon={CircleCheck} tone="good" title={t('Password Reset Successful!')}>
      <p>{t('You will be taken to the login page in 3 seconds.')}</p>
      <ButtonLink to={login} replace>
        {t('Go to Login Now')}
      </ButtonLink>
    </Outcome>
  );
}
