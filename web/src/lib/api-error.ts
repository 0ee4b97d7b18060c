import type { ProblemBody, ProblemCode } from '#contracts/problem';
import { t } from '#domain/language';

const UNREACHABLE = t('Haazir cannot be reached. Check your connection and try again.');

/** A refusal by the API or, with no `problem`, a request that got no answer from it. */
export class ApiError extends Error {
  constructor(readonly problem: ProblemBody | null) {
    super(problem?.detail ?? UNREACHABLE);
  }
}

export function problemOf(error: unknown): ProblemBody | null {
  return error instanceof ApiError ? error.problem : null;
}

export function hasCode(error: unknown, code: ProblemCode): boolean {
  return problemOf(error)?.code === code;
}

/** Whether the same request might succeed if it were simply sent again. */
export function isTransient(error: unknown): boolean {
  return (problemOf(error)?.status ?? 500) >= 500;
}

/** The first message for each field that the API named. */
export function fieldErrors(error: unknown): Partial<Record<string, string>> {
  const messages: Partial<Record<string, string>> = {};
  for (const entry of problemOf(error)?.errors ?? []) {
    if ('field' in entry) messages[entry.field] ??= entry.message;
  }
  return messages;
}
