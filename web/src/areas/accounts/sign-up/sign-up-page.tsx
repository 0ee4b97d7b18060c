import { useQuery } from '@tanstack/react-query';
import { MailWarning } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Outcome } from '../../../components/outcome';
import { api } from '../../../lib/api';
import { isTransient } from '../../../lib/api-error';
import { joinPath, landingOf } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { Checking } from '../mailed-links/checking';
import { SignUpForm } from './sign-up-form';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export default function SignUpPage(): ReactElement {
  const { user } = useSession();
  const [search] = useSearchParams();
  const invitation = search.get('invitation');
  if (user) {
    // Someone with an account adds the invited child to it, instead of making another.
    const to = invitation && user.userType !== 'admin' ? joinPath(invitation) : landingOf(user);
    return <Navigate to={to} replace />;
  }
  if (invitation) return <InvitedSignUp token={invitation} />;

  return (
    <SignUpForm
      key={search.toString()}
      firstSide={search.get('type') === 'school' ? 'school' : 'parent'}
      known={{ name: search.get('name') ?? '', email: search.get('email') ?? '' }}
      // A link that was cut short must not fail the form on a field that nobody can see.
      introduction={{ referralId: UUID.exec(search.get('referral') ?? '')?.[0] }}
    />
  );
}

function InvitedSignUp({ token }: { token: string }): ReactElement {
  const { data, error, refetch } = useQuery({
    queryKey: ['sign-up-invitation', token],
    queryFn: () => api('POST /auth/invitation', { body: { token } }),
    staleTime: 'static',
  });
  if (data?.kind === 'staff') return <Navigate to={joinPath(token)} replace />;
  if (data) {
    const { schoolId, schoolName, childName, childClass, childSection, state, city, email } = data;
    const child = { schoolId, schoolName, childName, childClass, childSection };
    return (
      <SignUpForm
        key={token}
        firstSide="parent"
        known={{ ...child, state, city, email: email ?? '' }}
        introduction={{ invitationToken: token, isSlip: !email }}
      />
    );
  }
  if (!error) return <Checking title={t('Opening your invitation...')} />;
  return (
    <Outcome icon={MailWarning} tone="warn" title={t('This invitation could not be opened')}>
      <p role="alert">{error.message}</p>
      {isTransient(error) && <Button onClick={() => void refetch()}>{t('Try again')}</Button>}
      <ButtonLink to="/register" variant="secondary">
        {t('Sign up without an invitation')}
      </ButtonLink>
    </Outcome>
  );
}
