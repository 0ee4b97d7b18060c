import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { useSession } from '../lib/session';
import { Splash, UnreachablePage } from './fallbacks';

/** Keeps the admin's sign-in form from flashing up while a session is being restored. */
export function SessionKnown(): ReactElement {
  const { status } = useSession();
  if (status === 'restoring') return <Splash />;
  return status === 'unreachable' ? <UnreachablePage /> : <Outlet />;
}
