import { lazy, type ReactNode, Suspense } from 'react';
import { useSession } from '../../../lib/session';
import type { Props } from './confirm-child';

const Otherwise = ({ otherwise }: Props): ReactNode => otherwise;
const ConfirmChild = lazy(() => import('./confirm-child').catch(() => ({ default: Otherwise })));

/** Fetches its code only for an account with a verified mobile, so it is no part of the first load. */
export function ListedChild(props: Props): ReactNode {
  if (!useSession().user?.mobile) return props.otherwise;
  return (
    <Suspense>
      <ConfirmChild {...props} />
    </Suspense>
  );
}
