import type { Language } from '#domain/language';
import type { Choice } from '../../../components/choices';

/** Each in its own script, whatever the page's language. */
export const LANGUAGE_CHOICES: Choice<Language>[] = [
  { value: 'en', label: 'English' },
  { value: 'hi', label: 'हिंदी' },
];
