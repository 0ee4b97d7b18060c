import {
  addCatalogue,
  isLanguage,
  language,
  type Language,
  takeLanguageFrom,
} from '#domain/language';
import { store, stored } from './stored';

const KEY = 'language';
/** Set from a choice on this device until the account has it too. */
const UNSAVED = 'language-unsaved';

/** Runs before the rest of the app is loaded, so any module may call `t` at its top level. */
export async function loadLanguage(): Promise<void> {
  const inLink = new URLSearchParams(window.location.search).get('lang');
  const chosen = [inLink, stored(KEY)].find(isLanguage) ?? 'en';
  if (chosen === inLink) store(KEY, chosen);
  if (chosen === 'hi') addCatalogue('hi', (await import('../locales/hindi')).HINDI);
  takeLanguageFrom(() => chosen);
  document.documentElement.lang = chosen;
}

export function switchLanguage(to: Language): void {
  store(UNSAVED, 'true');
  reloadIn(to);
}

/** At sign-in. A choice just made here goes to the account; otherwise the account's holds. */
export async function agreeLanguage(
  ofAccount: Language | null,
  save: (chosen: Language) => Promise<unknown>,
): Promise<void> {
  if (stored(UNSAVED) ?? (!ofAccount && language() !== 'en')) {
    await save(language());
    store(UNSAVED, null);
  } else if (ofAccount && ofAccount !== language()) {
    reloadIn(ofAccount);
  }
}

/** A page keeps one language, so a change loads it afresh. */
function reloadIn(to: Language): void {
  const url = new URL(window.location.href);
  if (store(KEY, to)) url.searchParams.delete('lang');
  else url.searchParams.set('lang', to);
  window.history.replaceState(window.history.state, '', url);
  window.location.reload();
}
