import { type ReactElement, useEffect } from 'react';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/messages';
import { Notice } from '../../components/notice';
import { homeOf } from '../../lib/paths';
import { useSession } from '../../lib/session';
import { useSite } from '../demo/queries';
import { AccountLayout } from './account-layout';
import { DemoCards } from './demo-cards';
import { LoginForm } from './login-form';

/** Where the visitor was going, such as a link in an alert, when asked to sign in. */
function destinationIn(state: unknown): string | null {
  const from = state && typeof state === 'object' && 'from' in state ? state.from : null;
  return typeof from === 'string' ? from : null;
}

export function LoginPage(): ReactElement {
  const { user, status } = useSession();
  const site = useSite();
  const from = destinationIn(useLocation().state);
  const [search] = useSearchParams();
  const verified = search.get('verified') === 'true';
  useEffect(() => {
    if (verified) toast.success(MESSAGES.emailVerified, { id: 'verified' });
  }, [verified]);

  const demo = site.data?.demo;
  const asked = (['parent', 'school'] as const).find((side) => side === search.get('demo'));
  // A link to a demo account takes over from whoever was signed in here before.
  const switching = asked && (site.isPending || (demo && demo[asked].email !== user?.email));
  if (user && !switching) return <Navigate to={from ?? homeOf(user.userType)} replace />;

  return (
    <AccountLayout title="Welcome Back" subtitle="Sign in to your account">
      {verified && (
        <Notice tone="good" title="Email verified">
          You can now sign in.
        </Notice>
      )}
      <LoginForm firstSide={from?.startsWith('/school-dashboard') ? 'school' : 'parent'} />
      <p className="text-center text-muted">
        New to Haazir?{' '}
        <Link to="/register" className="link">
          Register
        </Link>
      </p>
      {demo && <DemoCards demo={demo} automatic={status === 'restoring' ? undefined : asked} />}
    </AccountLayout>
  );
}
