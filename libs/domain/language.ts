import type { i18n } from 'i18next';
import { LANGUAGE_TABLE } from './languages.js';

export type Language = keyof typeof LANGUAGE_TABLE;

/** All that a family sees comes in each of these. */
export const LANGUAGES = Object.keys(LANGUAGE_TABLE) as [Language, ...Language[]];

/** Staff's screens and messages, and the public site, come in these alone. */
export const STAFF_LANGUAGES: Language[] = ['en', 'hi'];

/** What someone who has chosen that language reads as a member of staff. */
export function forStaff(chosen: Language): Language {
  return STAFF_LANGUAGES.includes(chosen) ? chosen : 'en';
}

/** In its own script, for someone who can read no other. */
export function nameOfLanguage(code: Language): string {
  return LANGUAGE_TABLE[code].name;
}

export type Values = Record<string, string | number>;

const translators: Partial<Record<Language, i18n>> = {};
let current = (): Language => 'en';

/** A page has one language; a server has one for each request or message. */
export function takeLanguageFrom(source: () => Language): void {
  current = source;
}

export function addTranslator(to: Language, translator: i18n): void {
  translators[to] = translator;
}

export function language(): Language {
  return current();
}

/** For `Intl`, which would otherwise write Marathi and Bengali with their own digits. */
export function locale(): string {
  return `${current()}-IN-u-nu-latn`;
}

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((each) => each === value);
}

/** `t('{{name}} is here', { name })`. Give the English as a literal, so that a test can find it. */
export function t(english: string, values: Values = {}): string {
  return translators[current()]?.t(english, { replace: values }) ?? fill(english, values);
}

/** For English with two meanings: `tAs('exam', 'Marks')` has the key `Marks|exam`. */
export function tAs(sense: string, english: string, values: Values = {}): string {
  const options = { replace: values, defaultValue: english };
  return translators[current()]?.t(`${english}|${sense}`, options) ?? fill(english, values);
}

const ENGLISH_PLURALS = new Intl.PluralRules('en');

/**
 * `plural('{{count}} pupil', '{{count}} pupils', 2)`. The second text is the key, and i18next picks
 * its form by the language's own rules: Hindi has `{{count}} pupils_one` for 0 and 1.
 */
export function plural(one: string, many: string, count: number, values: Values = {}): string {
  const replace = { count: count.toLocaleString(locale()), ...values };
  const english = ENGLISH_PLURALS.select(count) === 'one' ? one : many;
  const options = { count, replace, defaultValue: english };
  return translators[current()]?.t(many, options) ?? fill(english, replace);
}

/** For a fixed text that a server's module worded, in English, before there was a request. */
export function translated(english: string): string {
  const found: unknown = translators[current()]?.getResource(current(), 'translation', english);
  return typeof found === 'string' ? found : english;
}

function fill(english: string, values: Values): string {
  return english.replace(/\{\{(\w+)\}\}/g, (blank, name: string) => String(values[name] ?? blank));
}
