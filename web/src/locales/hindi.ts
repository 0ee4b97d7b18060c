import { addLanguage, type Catalogue } from '#domain/translator';

const parts = import.meta.glob<Catalogue>(
  ['../../../libs/locales/hi/shared/*.json', './hi/*.json'],
  { eager: true, import: 'default' },
);

addLanguage('hi', Object.values(parts));
