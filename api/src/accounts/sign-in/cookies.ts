import type { FastifyReply, FastifyRequest } from 'fastify';
import { API_PREFIX } from '#contracts/routes';
import type { Config } from '#platform/config';

type Kind = 'refresh' | 'device' | 'signup';

export function readCookie(
  config: Config,
  request: FastifyRequest,
  kind: Kind,
): string | undefined {
  return request.cookies[nameOf(config, kind)];
}

/** A life of 0 clears it. */
export function writeCookie(
  config: Config,
  reply: FastifyReply,
  kind: Kind,
  value: string,
  lifeSeconds: number,
): void {
  reply.setCookie(nameOf(config, kind), value, {
    path: `${API_PREFIX}/auth`,
    httpOnly: true,
    sameSite: 'strict',
    secure: config.publicUrl.startsWith('https:'),
    maxAge: lifeSeconds,
  });
}

/** Cookies ignore ports, so two instances on one host would otherwise sign each other out. */
function nameOf({ publicUrl }: Config, kind: Kind): string {
  const { port } = new URL(publicUrl);
  return `haazir_${kind}${port && `_${port}`}`;
}
