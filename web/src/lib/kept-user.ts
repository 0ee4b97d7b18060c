import type { Reply } from '#contracts/routes';
import { readStored, writeStored } from './stored';

type User = Reply<'POST /auth/login'>['user'];

// Neither copy grants anything on the server.
const KEY = 'staff';
const TAB_KEY = 'user';

/** Whom this tab showed, and in which role, before it was reloaded. */
export function userOfTab(): User | null {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? 'null') as User | null;
  } catch {
    return null;
  }
}

/** The member of staff whose registers open here with no network: at this tab's school, or the last. */
export function staffOfDevice(): User | null {
  // 0.1.0 stored no roles.
  const stored = readStored(KEY) as (Omit<User, 'roles'> & Partial<User>) | null;
  const own = userOfTab();
  return stored && (own?.role && own.id === stored.id ? own : { roles: [], ...stored });
}

/** A teacher who last looked in as a parent must still find her register with no signal. */
export function keepUser(user: User | null): void {
  const staff = user?.role ? user : staffOfDevice();
  const isStill =
    staff?.id === user?.id && user?.roles.some(({ schoolId }) => schoolId === staff?.schoolId);
  writeStored(KEY, user?.role || isStill ? { ...staff, roles: user?.roles } : null);
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(user));
  } catch {
    // A reload then opens in the sign-in's latest role.
  }
}
