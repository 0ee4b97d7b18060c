import type { SignedIn } from '#contracts/accounts/accounts';
import type { ProblemBody } from '#contracts/problem';
import { RENEWAL_COOKIE, RENEWAL_LIFE_SECONDS } from '#domain/renewal';
import { sendWaiting } from '../areas/attendance/offline/deliver';
import { isToSend, readUnsent, SYNC_TAG } from '../areas/attendance/offline/device';

declare const self: ServiceWorkerGlobalScope;

const TIMEOUT_MS = 20_000;

function call(path: string, init: RequestInit): Promise<Response> {
  return fetch(`/api/v1${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** A worker has no `document.cookie`. The browsers that have Background Sync have the cookie store. */
async function beginRenewal(): Promise<void> {
  if (await cookieStore.get(RENEWAL_COOKIE)) return;
  const expires = Date.now() + RENEWAL_LIFE_SECONDS * 1000;
  await cookieStore.set({ name: RENEWAL_COOKIE, value: crypto.randomUUID(), expires });
}

/** Each school's entries go in the role that made them, whichever the sign-in was last in. */
async function send(): Promise<void> {
  const waiting = (await readUnsent()).filter(isToSend);
  for (const schoolId of new Set(waiting.map((each) => each.schoolId ?? '')))
    await sendFor(schoolId);
}

async function sendFor(schoolId: string): Promise<void> {
  await beginRenewal();
  const refreshed = await call(`/auth/refresh?userType=school&schoolId=${schoolId}`, {
    method: 'POST',
  });
  // Nobody of that school is signed in, so each entry waits for its maker.
  if (refreshed.status === 401) return;
  if (!refreshed.ok) throw new Error(`The sign-in was not renewed: ${refreshed.status}`);
  const { user, accessToken } = (await refreshed.json()) as SignedIn;

  await sendWaiting(user, async (unsent, { route, params, body }, onSaved) => {
    const [method, pattern = ''] = route.split(' ');
    const values: Partial<Record<string, string>> = params ?? {};
    const path = pattern.replace(/:(\w+)/g, (_, name: string) => values[name] ?? '');
    const response = await call(path, {
      method,
      headers: {
        authorization: `Bearer ${accessToken}`,
        'accept-language': unsent.language,
        'content-type': 'application/json',
      },
      body: JSON.stringify(body),
    });
    const reply: unknown = await response.json();
    if (!response.ok) return reply as ProblemBody;
    onSaved?.(reply);
    return null;
  });
}

/** For a phone that is back in a pocket. If this fails, the browser tries again later. */
export function sendInBackground(): void {
  self.addEventListener('sync', (event) => {
    const sync = event as ExtendableEvent & { tag: string };
    if (sync.tag === SYNC_TAG) sync.waitUntil(send());
  });
}
