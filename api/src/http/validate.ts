import type { z } from 'zod';
import { UNKNOWN_ID } from '#contracts/fields';
import { t, translated } from '#domain/language';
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
  const errors = [...messages].map(([field, message]) => ({ field, message: translated(message) }));
  const [detail = ''] = [...messages].map(([field, message]) => sentenceFor(field, message));
  // Ids are opaque, so one of the wrong shape is merely unknown.
  const isUnknown = [...messages.values()].every((message) => message === UNKNOWN_ID);
  throw new Problem(isUnknown ? 'not-found' : 'invalid-input', detail, { errors });
}

/** For schemas that bring no message of their own. */
function plainMessage(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? t('is required')
        : t('must be of type {{type}}', { type: issue.expected });
    case 'too_small': {
      const min = String(issue.minimum);
      if (issue.origin === 'number') return t('must be at least {{min}}', { min });
      return min === '1' ? t('must not be empty') : t('must be at least {{min}} long', { min });
    }
    case 'too_big': {
      const max = String(issue.maximum);
      return issue.origin === 'number'
        ? t('must be at most {{max}}', { max })
        : t('must be at most {{max}} long', { max });
    }
    case 'invalid_value':
      return t('must be one of {{values}}', { values: issue.values.join(', ') });
    case 'unrecognized_keys':
      return t('is not a known field');
    default:
      return t('is not valid');
  }
}
