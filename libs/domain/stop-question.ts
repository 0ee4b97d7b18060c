import type { Cause } from './causes.js';
import type { IssueKind } from './issue-kinds.js';
import { t } from './language.js';

/** How long guardians have to answer before a child who was not at her stop counts as missing. */
export const STOP_MINUTES = 10;

/** Guardians are asked about a child who was not at her stop by the day's issue, before it is a search. */
export function isStopQuestion(issue: { kind: IssueKind; causes: readonly Cause[] }): boolean {
  return issue.kind === 'unexplained' && issue.causes.includes('bus');
}

export function stopAdvice(name: string): string {
  return t(
    'Please say whether you know where {{name}} is. With no answer in ten minutes, the school starts a search.',
    { name },
  );
}
