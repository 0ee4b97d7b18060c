import { globSync, readFileSync } from 'node:fs';

const LITERAL = String.raw`\s*('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")`;
const CALL = new RegExp(
  String.raw`(?<![\w.])(t|rich|notFound|plural|tAs)\(${LITERAL}(?:,${LITERAL})?`,
  'g',
);

const unquote = (literal: string): string =>
  JSON.parse(`"${literal.slice(1, -1).replace(/\\?(["'])/g, (_, c) => (c === '"' ? '\\"' : c))}"`);

type Text = [key: string, english: string];

/** The keys that a call asks for, given its literal arguments, each with the English that it translates. */
export function textsOfCall(name: string, [first, second]: string[]): Text[] {
  if (first === undefined) return [];
  if (['t', 'rich', 'notFound'].includes(name)) return [[first, first]];
  if (name === 'tAs') return [[`${second}|${first}`, second]];
  if (name !== 'plural') return [];
  return [
    [`${second}_one`, first],
    [second, second],
  ];
}

export function textsIn(file: string): Text[] {
  const code = readFileSync(file, 'utf8').replace(/^\s*(\/\/|\/?\*).*$/gm, '');
  return [...code.matchAll(CALL)].flatMap(([, name, ...literals]) =>
    textsOfCall(name, literals.filter(Boolean).map(unquote)),
  );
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

export const placeholders = (text: string): string[] =>
  [...new Set(text.match(/\{\{\w+\}\}/g))].sort();
