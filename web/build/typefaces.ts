import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { LANGUAGE_TABLE } from '../../libs/domain/languages.ts';

const WEIGHTS = [400, 600, 700];

const { resolve } = createRequire(import.meta.url);
const readJson = (name: string, file: string): Record<string, string> =>
  JSON.parse(readFileSync(resolve(`@fontsource/${name}/${file}`), 'utf8')) as Record<
    string,
    string
  >;

const familyOf = (typeface: string): string =>
  `'${readJson(typeface.replace(/\/.*/, ''), 'metadata.json').family}'`;

function facesOf(typeface: string): string[] {
  const [name = '', subset = ''] = typeface.split('/');
  return WEIGHTS.map(
    (weight) => `@font-face {
      font-family: ${familyOf(typeface)};
      font-weight: ${weight};
      font-display: swap;
      src: url('@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff2');
      unicode-range: ${readJson(name, 'unicode.json')[subset]};
    }`,
  );
}

function stylesheet(): string {
  const lines = Object.entries(LANGUAGE_TABLE);
  // Of two faces of a family that have a letter, the later is used, and Latin must be that one.
  const all = [
    ...new Set(['mukta/latin-ext', ...lines.map(([, line]) => line.typeface).reverse()]),
  ];
  const families = [...new Set(all.map(familyOf))];
  const rules = [`:root { --typefaces: ${families.join()}; }`];
  // Scripts share signs, such as the danda. A page takes them from its own typeface, and fetches no other.
  for (const [code, { typeface }] of lines) {
    const own = familyOf(typeface);
    if (own === families[0]) continue;
    rules.push(`:root:lang(${code}) { --typefaces: ${[...new Set([own, ...families])].join()}; }`);
  }
  return [...all.flatMap(facesOf), ...rules].join('\n');
}

/**
 * Adds every language's typeface to the app's styles. Each face names its letters, so a browser
 * fetches it when a page first shows one of them, be it in a name on an English screen.
 */
export const typefaces: Plugin = {
  name: 'typefaces',
  enforce: 'pre',
  transform: (css, id) => (id.endsWith('/src/styles.css') ? `${css}\n${stylesheet()}` : null),
};
