import { AsyncLocalStorage } from 'node:async_hooks';
import { readdirSync, readFileSync } from 'node:fs';
import { addCatalogue, type Catalogue, type Language, takeLanguageFrom } from '#domain/language';

const chosen = new AsyncLocalStorage<Language>();
takeLanguageFrom(() => chosen.getStore() ?? 'en');

for (const part of ['shared', 'server']) {
  const folder = new URL(`../locales/hi/${part}/`, import.meta.url);
  for (const file of readdirSync(folder)) {
    addCatalogue('hi', JSON.parse(readFileSync(new URL(file, folder), 'utf8')) as Catalogue);
  }
}

/** Everything that `work` words, however much later, is in that language. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  return chosen.run(language, work);
}
