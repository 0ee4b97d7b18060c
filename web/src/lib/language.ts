import { isLanguage, type Language, language, takeLanguageFrom } from '#domain/language';
import { readStored, writeStored } from './stored';

const KEY = 'language';
/** A choice made on this device, until the account has it too. */
const UNSAVED = 'language_unsaved';
/** A visitor's choice is taken for that of whoever signs in this soon after it. */
const VISIT_MS = 10 * 60_000;

interface Choice {
  /** Null for a visitor. */
  userId: string | null;
  at: number;
}

const query = new URLSearchParams(window.location.search);
const chosen = [query.get('lang'), readStored(KEY)].find(isLanguage) ?? 'en';

/** Runs before the rest of the app is loaded, so any module may call `t` at its top level. */
export async function loadLanguage(): Promise<void> {
  if (query.has('lang')) writeStored(KEY, chosen);
  if (chosen === 'hi') await import('../locales/hindi');
  takeLanguageFrom(() => chosen);
  document.documentElement.lang = chosen;
}

/** Whether the page fell back to English, for want of a signal to fetch Hindi by. */
export function lacksHindi(): boolean {
  return chosen !== language();
}

export function switchLanguage(to: Language, userId: string | null): void {
  writeStored(UNSAVED, { userId, at: Date.now() } satisfies Choice);
  reloadIn(to);
}

/** At sign-in. This person's own choice goes to the account, never what the device was left in. */
export async function agreeLanguage(
  { id, language: ofAccount }: { id: string; language: Language | null },
  save: (choice: Language) => Promise<unknown>,
): Promise<void> {
  const { userId, at = 0 } = (readStored(UNSAVED) ?? {}) as Partial<Choice>;
  if (userId ? userId === id : Date.now() - at < VISIT_MS) {
    await save(chosen);
    writeStored(UNSAVED, null);
  } else if (ofAccount && ofAccount !== chosen && !window.location.search.includes('token=')) {
    // Not on a mailed link's page, where a reload would spend the token twice.
    writeStored(UNSAVED, null);
    reloadIn(ofAccount);
  }
}

/** A page keeps one language, so a change loads it afresh. Without storage, the address holds it. */
function reloadIn(to: Language): void {
  writeStored(KEY, to);
  const url = new URL(window.location.href);
  if (readStored(KEY) === to) url.searchParams.delete('lang');
  else url.searchParams.set('lang', to);
  window.history.replaceState(window.history.state, '', url);
  window.location.reload();
}
