import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { t } from '#domain/language';
import type { Platform } from '#platform/platform';
import { sendProblem, toProblem } from './problem.filter.js';
import { Problem } from './problem.js';
import { validate } from './validate.js';

/** Meta's limit for one of its calls. */
const LARGEST_BODY = 3 * 1024 * 1024;

export interface WebhookCall {
  /** The bytes as they came, since a signature covers those. Empty for a GET. */
  body: Buffer;
  request: FastifyRequest<{
    Params: Partial<Record<string, string>>;
    Querystring: Record<string, unknown>;
  }>;
  reply: FastifyReply;
}

/** A route that a provider calls. Nobody is signed in, so `handle` must first check who is calling. */
export interface Webhook {
  method: 'GET' | 'POST';
  /** Under `/api/webhooks`. The log has this pattern and not the URL, so a `:secret` stays out of it. */
  path: string;
  /** Gives the reply's body, if any. It may throw a `Problem`. */
  handle: (platform: Platform, call: WebhookCall) => Promise<string | undefined> | string;
}

export async function serveWebhooks(
  fastify: FastifyInstance,
  platform: Platform,
  webhooks: Webhook[],
): Promise<void> {
  await fastify.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      '*',
      { parseAs: 'buffer', bodyLimit: LARGEST_BODY },
      (_request, body, parsed) => parsed(null, body),
    );
    scope.setErrorHandler((error, request, reply) => {
      const problem = toProblem(error);
      if (problem.body.status >= 500)
        platform.log.error({ err: error, requestId: request.id }, 'request failed');
      sendProblem(reply, problem);
    });
    for (const { method, path, handle } of webhooks) {
      scope.route({
        method,
        url: `/api/webhooks${path}`,
        handler: async (request: WebhookCall['request'], reply) => {
          const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
          return (await handle(platform, { body, request, reply })) ?? '';
        },
      });
    }
    done();
  });
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: unknown, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(digest(given), digest(expected));
}

/** Call it only once the caller is known to be the provider. */
export function readJson<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Problem('invalid-input', t('The body is not JSON'));
  }
  return validate(schema, data, 'body');
}
