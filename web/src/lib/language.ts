import { addCatalogue, isLanguage, type Language, takeLanguageFrom } from '#domain/language';

const KEY = 'language';

/** What a mailed link asks for, else what was last chosen on this device. */
function wanted(): Language {
  const asked = new URLSearchParams(window.location.search).get('lang');
  return [asked, localStorage.getItem(KEY)].find(isLanguage) ?? 'en';
}

/** Runs before the rest of the app is loaded, so any module may call `t` at its top level. */
export async function loadLanguage(): Promise<void> {
  const chosen = wanted();
  if (chosen === 'hi') addCatalogue('hi', (await import('../locales/hindi')).HINDI);
  takeLanguageFrom(() => chosen);
  document.documentElement.lang = chosen;
}

/** A page keeps one language, so a change loads it afresh. */
export function switchLanguage(to: Language): void {
  localStorage.setItem(KEY, to);
  const url = new URL(window.location.href);
  url.searchParams.delete('lang');
  window.history.replaceState(window.history.state, '', url);
  window.location.reload();
}
