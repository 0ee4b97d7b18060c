import { globSync, readFileSync } from 'node:fs';

const LITERAL = String.raw`\s*('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")`;
const ONE_TEXT = new RegExp(String.raw`(?<![\w.])(?:t|rich|notFound)\(${LITERAL}`, 'g');
const TWO_TEXTS = new RegExp(String.raw`(?<![\w.])(plural|tAs)\(${LITERAL},${LITERAL}`, 'g');

const unquote = (literal: string): string =>
  JSON.parse(`"${literal.slice(1, -1).replace(/\\?(["'])/g, (_, c) => (c === '"' ? '\\"' : c))}"`);

/** The keys that a source file asks for, each with the English that it translates. */
export function textsIn(file: string): [key: string, english: string][] {
  const code = readFileSync(file, 'utf8').replace(/^\s*(\/\/|\/?\*).*$/gm, '');
  const texts: [string, string][] = [];
  for (const [, text] of code.matchAll(ONE_TEXT)) texts.push([unquote(text), unquote(text)]);
  for (const [, call, ...literals] of code.matchAll(TWO_TEXTS)) {
    const [first, second] = literals.map(unquote);
    if (call === 'tAs') texts.push([`${second}|${first}`, second]);
    else texts.push([`${second}_one`, first], [second, second]);
  }
  return texts;
}

export const keysIn = (file: string): string[] => textsIn(file).map(([key]) => key);

const SHARED = 'libs/locales/hi/shared/*.json';

/** Each part of the product, and the catalogues that are loaded wherever it runs. */
export const PARTS = [
  { code: 'web/src/**/*.{ts,tsx}', catalogues: [SHARED, 'web/src/locales/hi/*.json'] },
  { code: 'libs/{domain,contracts}/**/*.ts', catalogues: [SHARED] },
  {
    code: '{api,worker,libs/platform,libs/core}/**/*.ts',
    catalogues: [SHARED, 'libs/locales/hi/server/*.json'],
  },
];

export const sourcesOf = (pattern: string) =>
  globSync(pattern).filter((file) => !/\.test\.|\/testing\//.test(file));

export const entriesOf = (patterns: string[]): [string, string][] =>
  globSync(patterns).flatMap((file) => Object.entries(JSON.parse(readFileSync(file, 'utf8'))));
