import { CircleCheck, Unlink } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Outcome } from '../../../components/outcome';
import { isTransient } from '../../../lib/api-error';
import { landingOf } from '../../../lib/paths';
import { useSession } from '../../../lib/session';

export function LinkWorked({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  const { user } = useSession();
  return (
    <Outcome icon={CircleCheck} tone="good" title={title}>
      <p>{children}</p>
      <ButtonLink to={user ? landingOf(user) : '/login'} replace>
        {t('Continue to Dashboard')}
      </ButtonLink>
    </Outcome>
  );
}

interface Props {
  title: string;
  check: { error: Error | null; refetch: () => unknown };
  noToken: string;
  /** For a request that broke down, rather than being refused for a reason. */
  unexplained: string;
}

export function LinkFailed({
  title,
  check: { error, refetch },
  noToken,
  unexplained,
}: Props): ReactElement {
  const mayPass = error !== null && isTransient(error);
  return (
    <Outcome icon={Unlink} tone="warn" title={title}>
      <p role="alert">{mayPass ? unexplained : (error?.message ?? noToken)}</p>
      {mayPass && <Button onClick={() => void refetch()}>{t('Try again')}</Button>}
      <ButtonLink to="/login" variant={mayPass ? 'secondary' : 'primary'}>
        {t('Return to Login')}
      </ButtonLink>
    </Outcome>
  );
}
