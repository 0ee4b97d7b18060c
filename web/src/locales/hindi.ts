import type { Catalogue } from '#domain/language';

const parts = import.meta.glob<Catalogue>(
  ['../../../libs/locales/hi/shared/*.json', './hi/*.json'],
  { eager: true, import: 'default' },
);

export const HINDI = Object.assign({}, ...Object.values(parts)) as Catalogue;
