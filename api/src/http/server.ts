import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import helmet from 'helmet';
import { isLanguage } from '#domain/language';
import { inLanguage } from '#platform/language';
import type { Platform } from '#platform/platform';
import { forRequest } from '#platform/request-id';
import { acceptConnectionsFirst } from './accept-first.js';
import { hideBarredPupils } from './barred-staff.js';
import { sendProblem, toProblem } from './problem.filter.js';

/** Fastify with what every request gets: an id, a language, security headers, cookies, uploads and a log line. */
export async function createServer({ config, db, log }: Platform): Promise<FastifyAdapter> {
  const adapter = new FastifyAdapter({
    genReqId: () => randomUUID(),
    trustProxy: config.trustProxy ?? false,
    requestTimeout: 120_000,
    frameworkErrors: (error: unknown, _request: unknown, reply: FastifyReply) => {
      sendProblem(reply, toProblem(error));
    },
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  const secure = config.publicUrl.startsWith('https:');
  acceptConnectionsFirst(fastify);
  hideBarredPupils(fastify);

  // Made once: Fastify's plugin for it reads the policy anew on every request.
  const secureHeaders = helmet({
    strictTransportSecurity: secure,
    contentSecurityPolicy: {
      directives: {
        fontSrc: ["'self'", 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
        upgradeInsecureRequests: secure ? [] : null,
      },
    },
  });
  await fastify.register(cookie);
  await fastify.register(multipart);

  // Clients often send the JSON content type with no body, to routes that need none.
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeContentTypeParser(['application/json', 'text/plain']);
  fastify.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else void parseJson(request, body.toString(), done);
  });

  fastify.addHook('onRequest', (request, reply, done) => {
    // The web app sets its own clock by this.
    reply.header('date', db.now.toUTCString()).header('x-request-id', request.id);
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    secureHeaders(request.raw, reply.raw, () => done());
  });
  // After the body is read, since a stream's events would lose the context.
  fastify.addHook('preHandler', (request, _reply, done) => {
    const first = request.headers['accept-language']?.split(/[-,;]/, 1)[0]?.toLowerCase();
    forRequest(request.id, () => inLanguage(isLanguage(first) ? first : 'en', done));
  });
  fastify.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, not its URL, which may hold a name or a token.
    const route = request.routeOptions.url;
    const { statusCode: status, elapsedTime } = reply;
    const level = route === '/*' || route?.startsWith('/api/health') ? 'debug' : 'info';
    log[level](
      { requestId: request.id, method: request.method, route, status, ms: Math.round(elapsedTime) },
      'request',
    );
    done();
  });
  return adapter;
}
