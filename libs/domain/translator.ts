import { createInstance } from 'i18next';
import { addTranslator, type Language } from './language.js';

/** From each English text, which is its own key, to its translation. */
export type Catalogue = Record<string, string>;

/** Apart from `t`, so that a page in English loads neither i18next nor a catalogue. */
export function addLanguage(language: Language, catalogues: Catalogue[]): void {
  const i18next = createInstance();
  void i18next.init({
    lng: language,
    fallbackLng: false,
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // Pages and mail escape where they print.
    interpolation: { escapeValue: false },
    resources: { [language]: { translation: Object.assign({}, ...catalogues) as Catalogue } },
  });
  addTranslator(language, i18next);
}
