import { type ReactElement, useEffect, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import { t, tAs } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { landingOf } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { useSite } from '../../../lib/site';
import { AccountLayout } from './account-layout';
import { DEMO_ROLES, DemoCards } from './demo-cards';
import { useCameFrom } from './handed-over';
import { LoginForm } from './login-form';
import { recall, remember } from './remembered';

export default function LoginPage(): ReactElement {
  const { user, status } = useSession();
  const site = useSite();
  const from = useCameFrom();
  const [search] = useSearchParams();
  const [justVerified] = useState(() => recall('email_verified') === 'true');
  const [userType] = useState(() => recall('next_user_type'));
  const isStaff = from ? from.startsWith('/school-dashboard') : userType === 'school';
  const verified = justVerified || search.get('verified') === 'true';
  useEffect(() => {
    remember('email_verified', null);
    remember('next_user_type', null);
    if (verified) toast.success(MESSAGES.emailVerified, { id: 'verified' });
  }, [verified]);

  const demo = site.data?.demo;
  const asked = DEMO_ROLES.find((role) => role === search.get('demo'));
  // A link to a demo account takes over from whoever was signed in here before.
  const switching = asked && (site.isPending || (demo && demo[asked].email !== user?.email));
  if (user && !switching) {
    return <Navigate to={from && user.userType !== 'admin' ? from : landingOf(user)} replace />;
  }

  return (
    <AccountLayout title={t('Welcome Back')} subtitle={t('Sign in to your account')}>
      {verified && (
        <Notice tone="good" title={t('Email verified')}>
          {t('You can now sign in.')}
        </Notice>
      )}
      {site.data?.codes && (
        <ButtonLink
          variant="secondary"
          to={isStaff ? '/login/mobile?as=school' : '/login/mobile'}
          state={{ from }}
        >
          {t('Get a code on my mobile')}
        </ButtonLink>
      )}
      <LoginForm firstSide={isStaff ? 'school' : 'parent'} />
      <p className="text-center text-muted">
        {t('New to Haazir?')}{' '}
        <Link to="/register" state={{ from }} className="link">
          {tAs('sign up', 'Register')}
        </Link>
      </p>
      {demo && <DemoCards demo={demo} automatic={status === 'restoring' ? undefined : asked} />}
    </AccountLayout>
  );
}
