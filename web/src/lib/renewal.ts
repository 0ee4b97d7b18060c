// The service worker imports this too.
import { RENEWAL_COOKIE } from '#domain/renewal';

const LIFE_MS = 30 * 86_400_000;

/** Comes before each refresh. Where it cannot be done, a lost reply may cost the sign-in. */
export async function beginRenewal(): Promise<void> {
  try {
    if (await cookieStore.get(RENEWAL_COOKIE)) return;
    const expires = Date.now() + LIFE_MS;
    await cookieStore.set({ name: RENEWAL_COOKIE, value: crypto.randomUUID(), expires });
  } catch {
    // An older browser has no cookie store.
  }
}
