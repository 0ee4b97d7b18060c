import type { FastifyInstance } from 'fastify';
import { t } from '#domain/language';
import { fullPath, SHORT_LINK_PATH } from '#domain/messages/short-link';
import type { Platform } from '#platform/platform';
import { sendProblem, toProblem } from '../../http/problem.filter.js';
import { chooseByLink } from './unsubscribe.js';

/** The two addresses in messages that are neither a route of the API nor a page of the web app. */
export async function serveMessageLinks(
  fastify: FastifyInstance,
  { db, config }: Platform,
): Promise<void> {
  fastify.get(SHORT_LINK_PATH, ({ url }, reply) =>
    reply.redirect(fullPath(url.split('?')[1] ?? '')),
  );

  // RFC 8058: a mail program posts a form to the link. A GET, which scanners make, gets the page.
  await fastify.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      '*',
      { parseAs: 'buffer', bodyLimit: 4096 },
      (_request, _body, parsed) => parsed(null),
    );
    scope.setErrorHandler((error, _request, reply) => sendProblem(reply, toProblem(error)));
    scope.post<{ Querystring: { token?: unknown } }>('/unsubscribe', async ({ query }) => {
      const token = typeof query.token === 'string' ? query.token : '';
      await db.transaction((tx) => chooseByLink(tx, config, token, false));
      return { message: t('Unsubscribed') };
    });
    done();
  });
}
