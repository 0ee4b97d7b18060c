import { RENEWAL_COOKIE } from '#domain/renewal';
import { beginRenewal } from './renewal';

test('without the Cookie Store API, each try of a renewal has one key, and the next another', () => {
  expect('cookieStore' in window).toBe(false);
  beginRenewal();
  const first = document.cookie;
  expect(first).toMatch(/^haazir_renewal=[\d-]{16,}$/);
  beginRenewal();
  expect(document.cookie).toBe(first);

  // As the server's reply does.
  document.cookie = `${RENEWAL_COOKIE}=; path=/; max-age=0`;
  beginRenewal();
  expect(document.cookie).not.toBe(first);
});
