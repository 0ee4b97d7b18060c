import { STATUS_CODES } from 'node:http';
import { PROBLEM_STATUSES, type ProblemBody, type ProblemCode } from '#contracts/problem';
import { t, translated } from '#domain/language';

/** Throw one to answer with problem JSON. Its transaction, if any, rolls back. */
export class Problem extends Error {
  readonly body: ProblemBody;
  retryAfterSeconds?: number;

  constructor(
    code: ProblemCode,
    detail: string,
    more: Pick<ProblemBody, 'errors' | 'columns' | 'questions' | 'pupils' | 'exams'> = {},
  ) {
    // An answer, not a fault, and policies make many only to ask what is allowed: a stack is waste.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(code);
    Error.stackTraceLimit = stackTraceLimit;
    const status = PROBLEM_STATUSES[code];
    this.body = {
      title: STATUS_CODES[status] ?? 'Error',
      status,
      detail: translated(detail),
      code,
      ...more,
    };
  }
}

/** A problem that one field of the request is to blame for. */
export function fieldProblem(code: ProblemCode, field: string, message: string): Problem {
  return new Problem(code, sentenceFor(field, message), {
    errors: [{ field, message: translated(message) }],
  });
}

/** Messages that start in lower case, such as "must be a date", continue the field's name. */
export function sentenceFor(field: string, message: string): string {
  return /^[a-z]/.test(message) ? `${field} ${translated(message)}` : translated(message);
}

export function tooFast(detail: string, retryAfterSeconds: number): Problem {
  return Object.assign(new Problem('too-fast', detail), { retryAfterSeconds });
}

/** Also the answer for what belongs to somebody else. */
export function notFound(what: string): Problem {
  return new Problem('not-found', t('{{what}} not found', { what: translated(what) }));
}
