import type { FastifyReply, FastifyRequest } from 'fastify';
import { API_PREFIX } from '#contracts/routes';
import type { Config } from '#platform/config';
import { REFRESH_LIFE_SECONDS } from '#core/accounts/sign-in/end-sign-ins';

const LIFE_SECONDS = {
  refresh: REFRESH_LIFE_SECONDS,
  device: 365 * 86_400,
  mobile: 365 * 86_400,
  signup: 7 * 86_400,
};
type Kind = keyof typeof LIFE_SECONDS;

export function readCookie(
  config: Config,
  request: FastifyRequest,
  kind: Kind,
): string | undefined {
  return request.cookies[nameOf(config, kind)];
}

/** An empty value clears it. */
export function writeCookie(config: Config, reply: FastifyReply, kind: Kind, value: string): void {
  reply.setCookie(nameOf(config, kind), value, {
    path: `${API_PREFIX}/auth`,
    httpOnly: true,
    sameSite: 'strict',
    secure: config.publicUrl.startsWith('https:'),
    maxAge: value ? LIFE_SECONDS[kind] : 0,
  });
}

/** Cookies ignore ports, so two instances on one host would otherwise sign each other out. */
function nameOf({ publicUrl }: Config, kind: Kind): string {
  const { port } = new URL(publicUrl);
  return `haazir_${kind}${port && `_${port}`}`;
}
