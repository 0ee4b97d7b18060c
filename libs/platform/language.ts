import { AsyncLocalStorage } from 'node:async_hooks';
import { readdirSync, readFileSync } from 'node:fs';
import { forStaff, type Language, LANGUAGES, takeLanguageFrom } from '#domain/language';
import { addLanguage, type Catalogue } from '#domain/translator';

const chosen = new AsyncLocalStorage<{ language: Language }>();
takeLanguageFrom(() => chosen.getStore()?.language ?? 'en');

for (const language of LANGUAGES.filter((each) => each !== 'en')) {
  const folder = new URL(`../locales/${language}/`, import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  addLanguage(
    language,
    files
      .filter((file) => file.endsWith('.json'))
      .map((file) => JSON.parse(readFileSync(new URL(file, folder), 'utf8')) as Catalogue),
  );
}

/** Everything that `work` words, however much later, is in that language. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  return chosen.run({ language }, work);
}

/** For the rest of a request that has turned out to be for staff. */
export function keepToStaffLanguages(): void {
  const store = chosen.getStore();
  if (store) store.language = forStaff(store.language);
}
