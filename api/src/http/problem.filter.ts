import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { t } from '#domain/language';
import { isOutage, tookTooLong } from '#platform/outage';
import { Platform } from '#platform/platform';
import { notFound, Problem } from './problem.js';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly platform: Platform) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    const problem = toProblem(error);
    if (problem.body.status >= 500) {
      const requestId = http.getRequest<FastifyRequest>().id;
      this.platform.log.error({ err: error, requestId }, 'request failed');
    }
    sendProblem(http.getResponse<FastifyReply>(), problem);
  }
}

export function sendProblem(reply: FastifyReply, { body, retryAfterSeconds }: Problem): void {
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  reply.status(body.status).type('application/problem+json').send(body);
}

export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const { code, statusCode, message } = Object(error) as Record<string, unknown>;
  const status = error instanceof HttpException ? error.getStatus() : Number(statusCode);

  if (status === 404) return notFound('Route');
  if (code === 'FST_ERR_MAX_PARAM_LENGTH') return notFound('Record');
  if (status === 413) return new Problem('too-large', t('The request is too large'));
  if (status >= 400 && status < 500) {
    return new Problem(
      'invalid-input',
      t('The request could not be read: {{message}}', { message: String(message) }),
    );
  }
  if (tookTooLong(error)) {
    return new Problem(
      'unavailable',
      t('Haazir is busy, and this took too long. Please try again.'),
    );
  }
  if (isOutage(error)) {
    return new Problem('unavailable', t('Haazir cannot reach its database. Please try again.'));
  }
  return new Problem('internal', t('Something went wrong on our side. Please try again.'));
}
