import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { landingOf, REGISTER_PATH } from '../lib/paths';
import { useSession } from '../lib/session';
import { useSignal } from '../lib/signal';

/** Where the home screen's icon leads. With no signal, the register is all that staff can use. */
export function OpenApp(): ReactElement | null {
  const { user } = useSession();
  const online = useSignal();
  if (!user) return null;
  const toRegister = !online && user.userType === 'school';
  return <Navigate to={toRegister ? REGISTER_PATH : landingOf(user)} replace />;
}
