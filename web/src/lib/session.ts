import { useSyncExternalStore } from 'react';
import type { Reply, Sent } from '#contracts/routes';
import { problemOf } from './api-error';
import { atMost } from './at-most';
import { send } from './http';
import { agreeLanguage } from './language';
import { beginRenewal } from './renewal';
import { holderOf, schoolOf } from './roles';
import { signalStore } from './signal';
import { keepUser, staffOfDevice, userOfTab } from './kept-user';
import { readStored, writeStored } from './stored';

type SignedIn = Reply<'POST /auth/refresh'>;
export type User = SignedIn['user'];

export type Session =
  | { status: 'restoring' | 'unreachable' | 'signed-out' | 'left'; user: null }
  | { status: 'signed-in'; user: User };

/** Set from a sign-out until the server has heard of it. */
const LEAVING_KEY = 'signing_out';
const PATIENCE_MS = 2_000;

let session: Session = { status: 'restoring', user: null };
let token: string | null = null;
let refreshing: Promise<void> | null = null;
let leaving: Promise<void> | null = null;
const listeners = new Set<() => void>();

function become(next: Session, nextToken: string | null = null): void {
  session = next;
  token = nextToken;
  if (next.status !== 'unreachable') keepUser(next.user);
  listeners.forEach((listener) => listener());
}

function adopt({ user, accessToken }: SignedIn): void {
  const isFirst = !token || session.user?.id !== user.id;
  become({ status: 'signed-in', user }, accessToken);
  if (!isFirst) return;
  // If it cannot be saved now, it is at the next start.
  agreeLanguage(user, (language) =>
    send('PATCH /account', { body: { language } }, accessToken),
  ).catch(() => undefined);
}

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function accessToken(): string | null {
  return token;
}

export function currentSession(): Session {
  return session;
}

export function currentUser(): User | null {
  return session.user;
}

async function tellOfSignOut(): Promise<void> {
  try {
    await send('POST /auth/logout', undefined, token);
  } catch (error) {
    if (problemOf(error)?.status !== 401) throw error;
  }
  writeStored(LEAVING_KEY, null);
}

/** The cookie of somebody who signed out with no signal must never sign them in again. */
export async function finishSignOut(): Promise<void> {
  if (!readStored(LEAVING_KEY)) return;
  leaving ??= tellOfSignOut().finally(() => {
    leaving = null;
  });
  await leaving;
}

/** Tabs share the cookie and not the role, so each asks for the one that it shows or is about to. */
async function renew(): Promise<SignedIn> {
  const shown = currentUser();
  const role =
    shown ?? (isAtHome() ? ({ userType: 'parent', schoolId: null } as const) : userOfTab());
  const query = { userType: role?.userType, schoolId: schoolOf(role), orAnother: 'true' } as const;
  beginRenewal();
  const signedIn = await send('POST /auth/refresh', { query }, null);
  // The tab may have opened on the device's lists meanwhile, which may be another school's.
  const isOutdated = !shown && currentUser() && holderOf(currentUser()) !== holderOf(signedIn.user);
  return isOutdated ? renew() : signedIn;
}

const isAtHome = (): boolean => window.location.pathname.startsWith('/parent-dashboard');

/** One refresh at a time. Only a 401 signs the person out; any other failure is thrown. */
export function refreshSession(): Promise<void> {
  refreshing ??= finishSignOut()
    .then(renew)
    .then(
      (signedIn) => {
        if (!readStored(LEAVING_KEY)) adopt(signedIn);
      },
      (error: unknown) => {
        if (problemOf(error)?.status !== 401) throw error;
        if (session.status !== 'left') become({ status: 'signed-out', user: null });
      },
    )
    .finally(() => {
      refreshing = null;
    });
  return refreshing;
}

/** Staff do not wait for a server that is slow to answer, or does not. */
export async function restoreSession(): Promise<void> {
  const restored = refreshSession().catch(() => undefined);
  if (session.status === 'restoring' && staffOfDevice() && !isAtHome())
    await atMost(PATIENCE_MS, restored);
  else await restored;
  if (session.status !== 'restoring' && session.status !== 'unreachable') return;
  const user = staffOfDevice();
  signalStore.set(false);
  become(user ? { status: 'signed-in', user } : { status: 'unreachable', user: null });
}

/** A refresh that answered after a sign-in or sign-out would undo it, cookie and all. */
async function refreshSettled(): Promise<void> {
  await Promise.allSettled([refreshing]);
}

/** Asks again who is signed in, after a mailed link may have changed that. */
export async function recheckSession(): Promise<void> {
  await refreshSettled();
  if (session.user) await restoreSession();
}

/** Keeps the name and address on screen in step with the account as it was last read. */
export function noteAccount({
  id,
  name,
  email,
  mobile,
}: Pick<User, 'id' | 'name' | 'email' | 'mobile'>): void {
  const { user } = session;
  if (user?.id !== id || (user.name === name && user.email === email && user.mobile === mobile))
    return;
  become({ status: 'signed-in', user: { ...user, name, email, mobile } }, token);
}

export async function signIn(body: Sent<'POST /auth/login', 'body'>): Promise<void> {
  await refreshSettled();
  await finishSignOut();
  adopt(await send('POST /auth/login', { body }, null));
}

/** With no token, for a role whose lists the device has while there is no signal. */
export async function takeRole(user: User, roleToken: string | null): Promise<void> {
  await refreshSettled();
  if (session.user?.id === user.id) become({ status: 'signed-in', user }, roleToken);
}

/**
 * Staff have class lists to erase, so theirs goes ahead with no signal, and the server is told
 * later. Anybody else's throws if the server was not told.
 */
export async function signOut(): Promise<void> {
  if (staffOfDevice() ?? session.user?.role) writeStored(LEAVING_KEY, true);
  if (readStored(LEAVING_KEY)) {
    await atMost(PATIENCE_MS, refreshSettled().then(finishSignOut)).catch(() => undefined);
  } else {
    await refreshSettled();
    await tellOfSignOut();
  }
  forgetSession();
}

/** For a sign-in that the server has already ended at this person's wish. */
export function forgetSession(): void {
  become({ status: 'left', user: null });
}

/** Calls back whenever what was held for one person, or one of their roles, must not be shown to the next. */
export function onUserGone(forget: () => void): void {
  let holder = holderOf(session.user);
  onSessionChange(() => {
    if (holder && holder !== holderOf(session.user)) forget();
    holder = holderOf(session.user);
  });
}

export function useSession(): Session {
  return useSyncExternalStore(onSessionChange, currentSession);
}
