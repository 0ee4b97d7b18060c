import { RENEWAL_COOKIE, RENEWAL_LIFE_SECONDS } from '#domain/renewal';

/** Comes before each refresh. It uses `document.cookie`, which every browser has. */
export function beginRenewal(): void {
  if (document.cookie.split('; ').some((pair) => pair.startsWith(`${RENEWAL_COOKIE}=`))) return;
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const secure = window.location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `${RENEWAL_COOKIE}=${key}; path=/; max-age=${RENEWAL_LIFE_SECONDS}; samesite=strict${secure}`;
}
