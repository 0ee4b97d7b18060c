import { type ReactElement, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Loaded } from '../../../components/loaded';
import { landingOf } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { useSite } from '../../../lib/site';
import { AccountLayout } from '../sign-in/account-layout';
import { useCameFrom } from '../sign-in/handed-over';
import { SideTabs } from '../sign-in/side-tabs';
import { CodeSignIn } from './code-sign-in';

export default function MobileLoginPage(): ReactElement {
  const { user } = useSession();
  const site = useSite();
  const from = useCameFrom();
  const isForStaff = useSearchParams()[0].get('as') === 'school';
  const [side, setSide] = useState<Side>(isForStaff ? 'school' : 'parent');
  const [hasSignedIn, setSignedIn] = useState(false);
  // Someone who is signed in as a parent may have come to accept an invitation to the staff.
  const isInvited = isForStaff && !from && !hasSignedIn;
  if (user && !isInvited) return <Navigate to={from ?? landingOf(user)} replace />;
  if (site.data && !site.data.codes) return <Navigate to="/login" state={{ from }} replace />;

  return (
    <AccountLayout title={t('Sign in by mobile')} subtitle={t('We send you a six-digit code')}>
      <Loaded query={site} failure={t('This could not be opened')} rows={2}>
        {() => (
          <>
            <SideTabs value={side} onChange={setSide} disabled={false} />
            <CodeSignIn userType={side} onSignedIn={() => setSignedIn(true)} />
          </>
        )}
      </Loaded>
      <Link to="/login" state={{ from }} className="link py-2.5 text-center">
        {t('Sign in with email instead')}
      </Link>
    </AccountLayout>
  );
}
