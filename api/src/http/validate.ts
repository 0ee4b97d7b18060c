import type { z } from 'zod';
import { UNKNOWN_ID } from '#contracts/fields';
import { Problem, sentenceFor } from './problem.js';

const MOST_ERRORS = 50;

/** Parses one part of a request, or throws a problem that names each bad field. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  part: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: plainMessage });
  if (result.success) return result.data;

  const messages = new Map<string, string>();
  for (const issue of result.error.issues) {
    const extra = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    const field = [...issue.path, ...extra].join('.') || part;
    if (!messages.has(field) && messages.size < MOST_ERRORS) messages.set(field, issue.message);
  }
  const errors = [...messages].map(([field, message]) => ({ field, message }));
  const [detail = ''] = errors.map(({ field, message }) => sentenceFor(field, message));
  // Ids are opaque, so one of the wrong shape is merely unknown.
  const isUnknown = errors.every(({ message }) => message === UNKNOWN_ID);
  throw new Problem(isUnknown ? 'not-found' : 'invalid-input', detail, { errors });
}

/** For schemas that bring no message of their own. */
function plainMessage(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is required' : `must be of type ${issue.expected}`;
    case 'too_small':
      if (issue.minimum === 1 && issue.origin !== 'number') return 'must not be empty';
      return `must be at least ${issue.minimum}${issue.origin === 'number' ? '' : ' long'}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return 'is not a known field';
    default:
      return 'is not valid';
  }
}
