import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { keepsRecords } from '#domain/roles';
import { landingOf, REGISTER_PATH } from '../lib/paths';
import { useSession } from '../lib/session';
import { useSignal } from '../lib/signal';

/** Where the home screen's icon leads. With no signal, the register takes the place of the Overview. */
export function OpenApp(): ReactElement | null {
  const { user } = useSession();
  const online = useSignal();
  if (!user) return null;
  const toRegister = !online && keepsRecords(user.role);
  return <Navigate to={toRegister ? REGISTER_PATH : landingOf(user)} replace />;
}
