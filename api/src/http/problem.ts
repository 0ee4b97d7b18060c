import { STATUS_CODES } from 'node:http';
import type { ProblemBody, ProblemCode } from '#contracts/problem';
import { t, translated } from '#domain/language';

const STATUSES: Record<ProblemCode, number> = {
  'invalid-input': 400,
  'not-signed-in': 401,
  'invalid-credentials': 401,
  'email-not-confirmed': 403,
  'wrong-user-type': 403,
  suspended: 403,
  'incorrect-password': 403,
  'reauthentication-required': 403,
  'not-approved': 403,
  forbidden: 403,
  'today-only': 403,
  'attendance-disabled': 403,
  'not-found': 404,
  'email-taken': 409,
  'phone-taken': 409,
  locked: 409,
  'already-decided': 409,
  'changed-meanwhile': 409,
  duplicate: 409,
  'in-use': 409,
  unconfirmed: 409,
  'backups-off': 409,
  'too-large': 413,
  'student-not-found': 422,
  'not-enrolled': 422,
  'invalid-token': 422,
  'invalid-file': 422,
  'too-fast': 429,
  internal: 500,
  unavailable: 503,
};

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
    const status = STATUSES[code];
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
