import type { ProblemBody } from '#contracts/problem';
import type { Language } from '#domain/language';
import type { ErrorDescription } from '#platform/log';

/** What the API asks of a thread. */
export interface Order {
  task: string;
  args: unknown[];
  language: Language;
  requestId: string | undefined;
  /** How far the API's clock is ahead of the system's. */
  clockAheadMs: number;
}

export type Outcome = { result: unknown } | { problem: ProblemBody } | { error: ErrorDescription };
