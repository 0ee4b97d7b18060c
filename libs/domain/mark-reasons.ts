import { t } from './language.js';

// A reason that Haazir words for a mark is stored in English, and read in the reader's language.

export const CHECKED = 'Checked after staff disagreed';
export const FOUND = 'Found at school after a search';
export const LEFT_EARLY = 'Left school during the day';
export const ON_WHATSAPP = 'Answered on WhatsApp';
export const SEEN_AT_REGISTER = 'Seen while taking the class register';
export const NOTE_ACCEPTED = 'Leave note accepted';
export const UNANSWERED = 'Staff disagreed, and nobody confirmed that the child was at school';

/** Each pattern's groups are what its wording fills in. */
type Wordings = [string | RegExp, (...parts: string[]) => string][];

const ANSWERS: Wordings = [
  [/^I know where (.+) is$/, (name) => t('I know where {{name}} is', { name })],
  [/^(.+) is not here after all$/, (name) => t('{{name}} is not here after all', { name })],
  [/^(.+) is here$/, (name) => t('{{name}} is here', { name })],
  [/^(.+) left for school$/, (name) => t('{{name}} left for school', { name })],
];

const REASONS: Wordings = [
  ['Arrived late', () => t('Arrived late')],
  ['Went to school after all', () => t('Went to school after all')],
  [CHECKED, () => t('Checked after staff disagreed')],
  [FOUND, () => t('Found at school after a search')],
  [LEFT_EARLY, () => t('Left school during the day')],
  [ON_WHATSAPP, () => t('Answered on WhatsApp')],
  [SEEN_AT_REGISTER, () => t('Seen while taking the class register')],
  [NOTE_ACCEPTED, () => t('Leave note accepted')],
  [UNANSWERED, () => t('Staff disagreed, and nobody confirmed that the child was at school')],
  [/^Leave note: (.+)$/, (reason) => t('Leave note: {{reason}}', { reason })],
  [/^Replied “(.+)”$/, (answer) => `${t('Replied')} “${reword(ANSWERS, answer)}”`],
  [
    /^(.+?) said “(.+)”$/,
    (by, answer) => `${t('{{by}} said', { by })} “${reword(ANSWERS, answer)}”`,
  ],
];

function reword(wordings: Wordings, stored: string): string {
  for (const [form, words] of wordings) {
    const match = typeof form === 'string' ? form === stored && [stored] : form.exec(stored);
    if (match) return words(...match.slice(1));
  }
  return stored;
}

/** What somebody typed stays as it is. */
export function describeReason(stored: string): string {
  return reword(REASONS, stored);
}
