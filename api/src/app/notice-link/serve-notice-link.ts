import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { language as languageField } from '#contracts/fields';
import { ROUTES } from '#contracts/routes';
import { language, t } from '#domain/language';
import { NOTICE_LINK_PATH } from '#domain/messages/short-link';
import { inLanguage } from '#platform/language';
import type { Platform } from '#platform/platform';
import { takePlainForms } from '../../http/plain-forms.js';
import { toProblem } from '../../http/problem.filter.js';
import { validate } from '../../http/validate.js';
import { readAttachment } from '../../school/circulars/attachments.js';
import { answerNotice, viewHeld } from '../../school/circulars/family-notices.js';
import { findByLink } from './find-by-link.js';
import { addressOf, ATTACHMENT_PATH, failurePage, noticePage } from './pages.js';

/** A token that is absent or malformed reads as one that has lapsed. */
const fields = z.object({
  token: z.string().max(200).catch(''),
  lang: languageField.optional().catch(undefined),
  answer: z.unknown().optional(),
  studentId: z.unknown().optional(),
});
type Act = (given: z.output<typeof fields>, reply: FastifyReply) => Promise<FastifyReply>;

const send = (reply: FastifyReply, page: string, status = 200): FastifyReply =>
  reply.status(status).type('text/html; charset=utf-8').send(page);

/**
 * The page that a notice's link opens, with no account and on any phone: plain HTML, where only a
 * form's POST changes anything. The token is the only credential.
 */
export async function serveNoticeLink(
  fastify: FastifyInstance,
  { db, log }: Platform,
): Promise<void> {
  const handle = (act: Act) => (request: FastifyRequest, reply: FastifyReply) => {
    const isAnswer = request.method === 'POST';
    const given = fields.parse((isAnswer ? request.body : request.query) ?? {});
    return inLanguage(given.lang ?? language(), () =>
      act(given, reply).catch((error: unknown) => {
        const { status, code, detail } = toProblem(error).body;
        if (status >= 500) log.error({ err: error, requestId: request.id }, 'request failed');
        const title = isAnswer
          ? t('Your answer may not have reached the school')
          : t('This page could not be loaded');
        const hasLapsed = code === 'invalid-token';
        const heading = hasLapsed ? t('This link no longer works') : title;
        return send(reply, failurePage(given.token, heading, detail, !hasLapsed), status);
      }),
    );
  };

  const show = handle(async ({ token }, reply) =>
    send(reply, noticePage(token, await viewHeld(db, await findByLink(db, token)))),
  );

  const take = handle(async ({ token, answer, studentId }, reply) => {
    const body = validate(ROUTES['POST /notices/:id/answer'].body, { answer, studentId }, 'body');
    await db.transaction(async (tx) => answerNotice(tx, await findByLink(tx, token), body));
    return reply.redirect(addressOf(token), 303);
  });

  const download = handle(async ({ token }, reply) => {
    const { bytes, headers } = await readAttachment(db, (await findByLink(db, token)).circular.id);
    return reply.headers(headers).send(bytes);
  });

  await fastify.register((scope, _options, done) => {
    takePlainForms(scope);
    scope.get(NOTICE_LINK_PATH, show);
    scope.post(NOTICE_LINK_PATH, take);
    scope.get(ATTACHMENT_PATH, download);
    done();
  });
}
