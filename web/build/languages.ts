import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { LANGUAGE_TABLE } from '../../libs/domain/languages.ts';

const LIST = 'virtual:languages';
const ONE = 'virtual:language-';

const TRANSLATED = Object.keys(LANGUAGE_TABLE).filter((code) => code !== 'en');

/** The module that holds each language's catalogues. Its file is `assets/language-<code>-…`. */
export const LANGUAGE_MODULES = TRANSLATED.map((code) => ONE + code);

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function listOfLanguages(): string {
  const lines = TRANSLATED.map((code) => `${code}: () => import('${ONE}${code}')`);
  return `export default { ${lines.join(', ')} };`;
}

/** Makes `virtual:languages`, by which a page fetches all of one language's texts as one file. */
export const languages: Plugin = {
  name: 'languages',
  resolveId: (id) => (id === LIST || LANGUAGE_MODULES.includes(id) ? `\0${id}` : null),
  load(id) {
    if (id === `\0${LIST}`) return listOfLanguages();
    if (!id.startsWith(`\0${ONE}`)) return null;
    const code = id.slice(ONE.length + 1);
    const files = globSync(
      [`../../libs/locales/${code}/shared/*.json`, `../src/locales/${code}/*.json`].map(fromHere),
    );
    for (const file of files) this.addWatchFile(file);
    return `import { addLanguage } from '#domain/translator';
      addLanguage('${code}', [${files.map((file) => readFileSync(file, 'utf8')).join()}]);`;
  },
};
