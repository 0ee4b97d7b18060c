import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { InvitationView } from '#contracts/school/staff';
import { t } from '#domain/language';
import { Loaded, Skeleton } from '../../../components/loaded';
import { api } from '../../../lib/api';
import { isTransient } from '../../../lib/api-error';
import { useSession } from '../../../lib/session';
import { AccountLayout } from '../../accounts/sign-in/account-layout';
import { LinkWorked } from '../../accounts/mailed-links/link-outcome';
import { CodeForm } from './code-form';
import { GuardianJoin } from './guardian-join';
import { StaffJoin } from './staff-join';

async function readInvitation(token: string): Promise<InvitationView | 'used'> {
  const { state } = await api('POST /auth/mailed-link', { body: { token, purpose: 'invitation' } });
  return state === 'done' ? 'used' : api('POST /auth/invitation', { body: { token } });
}

export default function JoinPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const token = search.get('token') ?? '';
  const { status } = useSession();
  const query = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => readInvitation(token),
    enabled: token !== '',
    staleTime: Infinity,
    gcTime: 0,
  });
  const { data: invitation, error } = query;

  if (!token || (error && !isTransient(error))) {
    return (
      <AccountLayout
        title={t('Join your school')}
        subtitle={t("Type the code from the school's slip")}
      >
        <CodeForm
          key={token}
          tried={token}
          error={error?.message}
          onSubmit={(code) => (code === token ? void query.refetch() : setSearch({ token: code }))}
        />
      </AccountLayout>
    );
  }
  if (!invitation || status === 'restoring') {
    return (
      <AccountLayout title={t('Your invitation')} subtitle={t('Looking it up')}>
        <Loaded query={query} failure={t('Failed to load the invitation')}>
          {() => <Skeleton />}
        </Loaded>
      </AccountLayout>
    );
  }
  if (invitation === 'used') {
    return (
      <LinkWorked title={t('Already done')}>
        {t(
          'This invitation has been used. If that was not you, please ask the school for a new one.',
        )}
      </LinkWorked>
    );
  }
  return invitation.kind === 'staff' ? (
    <StaffJoin token={token} invitation={invitation} />
  ) : (
    <GuardianJoin token={token} invitation={invitation} />
  );
}
