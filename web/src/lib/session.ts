import { useSyncExternalStore } from 'react';
import type { SignedIn, User } from '#contracts/accounts';
import type { Sent } from '#contracts/routes';
import { problemOf } from './api-error';
import { send } from './http';

export type Session =
  | { status: 'restoring' | 'unreachable' | 'signed-out' | 'left'; user: null }
  | { status: 'signed-in'; user: User };

let session: Session = { status: 'restoring', user: null };
let token: string | null = null;
let refreshing: Promise<void> | null = null;
const listeners = new Set<() => void>();

function become(next: Session, nextToken: string | null = null): void {
  session = next;
  token = nextToken;
  listeners.forEach((listener) => listener());
}

function adopt({ user, accessToken }: SignedIn): void {
  become({ status: 'signed-in', user }, accessToken);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function accessToken(): string | null {
  return token;
}

/** One refresh at a time. Only a 401 signs the person out; any other failure is thrown. */
export function refreshSession(): Promise<void> {
  refreshing ??= send('POST /auth/refresh', undefined, null)
    .then(adopt, (error: unknown) => {
      if (problemOf(error)?.status !== 401) throw error;
      if (session.status !== 'left') become({ status: 'signed-out', user: null });
    })
    .finally(() => {
      refreshing = null;
    });
  return refreshing;
}

export async function restoreSession(): Promise<void> {
  try {
    await refreshSession();
  } catch {
    if (!session.user) become({ status: 'unreachable', user: null });
  }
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
export function noteAccount({ id, name, email }: Pick<User, 'id' | 'name' | 'email'>): void {
  const { user } = session;
  if (user?.id !== id || (user.name === name && user.email === email)) return;
  become({ status: 'signed-in', user: { ...user, name, email } }, token);
}

export async function signIn(body: Sent<'POST /auth/login', 'body'>): Promise<void> {
  await refreshSettled();
  adopt(await send('POST /auth/login', { body }, null));
}

/** Throws if the server was not told, since the cookie would then sign the person in again. */
export async function signOut(): Promise<void> {
  await refreshSettled();
  try {
    await send('POST /auth/logout', undefined, token);
  } catch (error) {
    if (problemOf(error)?.status !== 401) throw error;
  }
  forgetSession();
}

/** For a sign-in that the server has already ended at this person's wish. */
export function forgetSession(): void {
  become({ status: 'left', user: null });
}

/** Calls back whenever what was held for one person must not be shown to the next. */
export function onUserGone(forget: () => void): void {
  let userId = session.user?.id;
  subscribe(() => {
    if (userId && userId !== session.user?.id) forget();
    userId = session.user?.id;
  });
}

export function useSession(): Session {
  return useSyncExternalStore(subscribe, () => session);
}
