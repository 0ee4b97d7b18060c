import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { toast } from 'sonner';
import type { User } from '#contracts/accounts/accounts';
import type { Membership } from '#contracts/accounts/memberships';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Skeleton } from '../../../components/loaded';
import { Outcome } from '../../../components/outcome';
import { isTransient } from '../../../lib/api-error';
import { landingOf } from '../../../lib/paths';
import { holderOf } from '../../../lib/roles';
import { AddProof } from '../mobile/add-proof';
import { needOf } from '../mobile/proof-field';
import { labelOfRole } from './describe-role';
import { switchTo } from './switch-to';

/** Stands in for a screen of another of the user's roles, until this tab has taken that role. */
export default function SwitchRole({ user, role }: { user: User; role: Membership }): ReactElement {
  const { error, refetch } = useQuery({
    queryKey: ['switch', holderOf(user, role)],
    queryFn: () => switchTo(role).then(() => null),
    gcTime: 0,
    retry: false,
    refetchOnWindowFocus: false,
  });
  // Toasts may name the children of the role that is being left.
  useEffect(() => void toast.dismiss(), []);
  const need = needOf(error);
  return (
    <Outcome icon={ArrowLeftRight} tone={error ? 'warn' : 'brand'} title={labelOfRole(role)}>
      {!error && <Skeleton rows={2} />}
      {error && !need && <p role="alert">{error.message}</p>}
      {need && <AddProof need={need} onProved={() => refetch()} />}
      {error && isTransient(error) && (
        <Button onClick={() => void refetch()}>{t('Try again')}</Button>
      )}
      {error && (
        <ButtonLink to={landingOf(user)} replace variant="secondary">
          {t('Go back')}
        </ButtonLink>
      )}
    </Outcome>
  );
}
