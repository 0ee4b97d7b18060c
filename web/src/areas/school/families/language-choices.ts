import { type Language, LANGUAGES, nameOfLanguage } from '#domain/language';
import type { Choice } from '../../../components/choices';

/** Each in its own script, whatever the page's language. */
export const LANGUAGE_CHOICES: Choice<Language>[] = LANGUAGES.map((value) => ({
  value,
  label: nameOfLanguage(value),
}));
