import { createInstance } from 'i18next';

export const LANGUAGES = ['en', 'hi'] as const;
export type Language = (typeof LANGUAGES)[number];

/** From each English text, which is its own key, to its translation. */
export type Catalogue = Record<string, string>;
export type Values = Record<string, string | number>;

const i18next = createInstance();
void i18next.init({
  lng: 'en',
  fallbackLng: false,
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  contextSeparator: '|',
  // Pages and mail escape where they print.
  interpolation: { escapeValue: false },
  resources: {},
});

let current = (): Language => 'en';

/** A page has one language; a server has one for each request or message. */
export function takeLanguageFrom(source: () => Language): void {
  current = source;
}

export function addCatalogue(to: Language, catalogue: Catalogue): void {
  i18next.addResourceBundle(to, 'translation', catalogue);
}

export function language(): Language {
  return current();
}

/** For `Intl`. */
export function locale(): string {
  return `${current()}-IN`;
}

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((each) => each === value);
}

/** `t('{{name}} is here', { name })`. Give the English as a literal, so that a test can find it. */
export function t(english: string, values: Values = {}): string {
  return i18next.t(english, { lng: current(), replace: values });
}

/** For English with two meanings: `tAs('exam', 'Marks')` has the key `Marks|exam`. */
export function tAs(sense: string, english: string, values: Values = {}): string {
  return i18next.t(english, { lng: current(), replace: values, context: sense });
}

/** `plural('{{count}} pupil', '{{count}} pupils', 2)` */
export function plural(one: string, many: string, count: number, values: Values = {}): string {
  return t(count === 1 ? one : many, { count: count.toLocaleString(locale()), ...values });
}

/** For a fixed text that a server's module worded, in English, before there was a request. */
export function translated(english: string): string {
  const found: unknown = i18next.getResource(current(), 'translation', english);
  return typeof found === 'string' ? found : english;
}
