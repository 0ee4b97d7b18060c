import type { FastifyRequest } from 'fastify';
import { t } from '#domain/language';
import type { Config } from '#platform/config';
import { Problem } from './problem.js';

/** For routes that need no bearer token, which another site's page could otherwise trigger. */
export function requireSameOrigin(request: FastifyRequest, config: Config): void {
  const { origin } = request.headers;
  if (!origin || origin === config.publicUrl || URL.parse(origin)?.host === request.host) return;
  throw new Problem('forbidden', t('This request came from another site'));
}
