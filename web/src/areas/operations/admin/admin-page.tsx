import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionButton, ButtonLink } from '../../../components/button';
import { Outcome } from '../../../components/outcome';
import { homeOf } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { AdminPanel } from './admin-panel';
import { AdminSignIn } from './admin-sign-in';
import { useSignOut } from './use-sign-out';

export default function AdminPage(): ReactElement {
  const { user } = useSession();
  const leave = useSignOut();
  if (!user) return <AdminSignIn />;
  if (user.userType === 'admin') return <AdminPanel key={user.id} user={user} />;
  return (
    <Outcome icon={Lock} tone="brand" title={t('This page is for admins')}>
      <p>
        {user.userType === 'parent'
          ? t('You are signed in as {{name}}, with a parent account.', { name: user.name })
          : t('You are signed in as {{name}}, with a school account.', { name: user.name })}
      </p>
      <ButtonLink to={homeOf(user.userType)}>{t('Go to your dashboard')}</ButtonLink>
      <ActionButton variant="secondary" mutation={leave}>
        {t('Sign out, and sign in as an admin')}
      </ActionButton>
    </Outcome>
  );
}
