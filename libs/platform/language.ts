import { AsyncLocalStorage } from 'node:async_hooks';
import { readdirSync, readFileSync } from 'node:fs';
import { type Language, takeLanguageFrom } from '#domain/language';
import { addLanguage, type Catalogue } from '#domain/translator';

const chosen = new AsyncLocalStorage<Language>();
takeLanguageFrom(() => chosen.getStore() ?? 'en');

addLanguage(
  'hi',
  ['shared', 'server'].flatMap((part) => {
    const folder = new URL(`../locales/hi/${part}/`, import.meta.url);
    return readdirSync(folder).map(
      (file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8')) as Catalogue,
    );
  }),
);

/** Everything that `work` words, however much later, is in that language. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  return chosen.run(language, work);
}
