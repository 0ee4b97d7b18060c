import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { ReplyPage } from '#contracts/safety/replies';
import { language as languageField } from '#contracts/fields';
import { endsSearch } from '#domain/safety/issue';
import { language, t } from '#domain/language';
import { inLanguage } from '#platform/language';
import type { Platform } from '#platform/platform';
import { takePlainForms } from '../../../http/plain-forms.js';
import { toProblem } from '../../../http/problem.filter.js';
import { validate } from '../../../http/validate.js';
import { answerByLink, viewByLink } from '../reply-link.js';
import { html } from './html.js';
import { addressOf, PLAIN_REPLY_PATH } from './layout.js';
import { failurePage, lapsedPage, questionPage, replyPage } from './pages.js';

/** A token that is absent or malformed reads as one that has lapsed. */
const fields = z.object({
  token: z.string().max(200).catch(''),
  lang: languageField.optional().catch(undefined),
  ask: z.unknown().optional(),
  sure: z.unknown().optional(),
  answer: z.unknown().optional(),
});
type Fields = z.output<typeof fields>;

const familyAnswer = z.enum(['at-home', 'left-for-school']);

/**
 * The reply page for a phone that cannot run the web app: plain HTML, where only a form's POST
 * changes anything. The token is the only credential, so another site gains nothing by posting.
 */
export async function servePlainReply(
  fastify: FastifyInstance,
  { db, log }: Platform,
  webRoot: string,
): Promise<void> {
  const send = (reply: FastifyReply, page: string, status = 200): FastifyReply =>
    reply
      .status(status)
      .header('cache-control', 'no-store')
      .type('text/html; charset=utf-8')
      .send(page);

  /** Reads the link's issue for `act`, and turns any failure into a page. */
  function handle(act: (given: Fields, page: ReplyPage, reply: FastifyReply) => unknown) {
    return (request: FastifyRequest, reply: FastifyReply): Promise<unknown> => {
      const isAnswer = request.method === 'POST';
      const given = fields.parse((isAnswer ? request.body : request.query) ?? {});
      return inLanguage(given.lang ?? language(), async () => {
        let page: ReplyPage | undefined;
        try {
          page = await viewByLink(db, given.token);
          return await act(given, page, reply);
        } catch (error) {
          const { status, code, detail } = toProblem(error).body;
          if (status >= 500) log.error({ err: error, requestId: request.id }, 'request failed');
          if (code === 'invalid-token') return send(reply, lapsedPage(given.token), status);
          const title = isAnswer
            ? t('Your answer may not have reached the school')
            : t('This page could not be loaded');
          return send(reply, failurePage(given.token, title, detail, page), status);
        }
      });
    };
  }

  const show = handle(({ token, ask }, page, reply) => {
    const asks = ask === 'yes' && endsSearch(page, 'at-home') && page.answers.includes('at-home');
    return send(reply, asks ? questionPage(token, page) : replyPage(token, page, db.now));
  });

  const take = handle(async ({ token, sure, ...given }, page, reply) => {
    const answer = validate(familyAnswer, given.answer, 'answer');
    // The page that was answered may be from before the child went missing.
    if (endsSearch(page, answer) && sure !== 'yes')
      return reply.redirect(addressOf(token, { ask: 'yes' }), 303);
    await db.transaction((tx) => answerByLink(tx, token, answer));
    return reply.redirect(addressOf(token), 303);
  });

  await fastify.register((scope, _options, done) => {
    takePlainForms(scope);
    scope.get(PLAIN_REPLY_PATH, show);
    scope.post(PLAIN_REPLY_PATH, take);
    done();
  });

  // The app's own page sends an old browser on by script. This sends on one that runs no script.
  fastify.get('/reply', async (request, reply) => {
    const { token, lang = language() } = fields.parse(request.query);
    const onward = html`<noscript
      ><meta http-equiv="refresh" content="0; url=${addressOf(token, { lang })}"
    /></noscript>`;
    const app = await readFile(join(webRoot, 'index.html'), 'utf8');
    return send(
      reply,
      app.replace('</head>', () => `${onward.markup}</head>`),
    );
  });
}
