import type { Config } from '#platform/config';

const PATIENCE_MS = 20_000;
const ANY_ADDRESS = ['0.0.0.0', '::'];

/**
 * Calls one of Haazir's webhooks as a provider would, and gives the reply's body. It goes to where
 * the API listens, whatever origin `url` has, so that nothing can leave the machine.
 */
export async function postWebhook(
  { host, port, publicUrl }: Config,
  url: string,
  body: string | URLSearchParams,
  headers: Record<string, string> = {},
): Promise<string> {
  const { pathname, search } = new URL(url, publicUrl);
  const own = ANY_ADDRESS.includes(host) ? '127.0.0.1' : host;
  const origin = `http://${own.includes(':') ? `[${own}]` : own}:${port}`;
  const response = await fetch(origin + pathname + search, {
    method: 'POST',
    headers,
    body,
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`A webhook answered ${response.status}`);
  return text;
}
