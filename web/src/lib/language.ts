import languages from 'virtual:languages';
import { forStaff, isLanguage, type Language, takeLanguageFrom } from '#domain/language';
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

/** Staff's screens and the public site. */
const STAFF_PAGES = /^\/($|school|admin|demo|about|features|support)/;
/** Screens that are a parent's or staff's, by who is signed in. */
const SHARED_PAGES = /^\/(account|attendance|open)\b/;
/** Which of the two it last was, since a page loads its language before it knows. */
const AS_STAFF = 'language_as_staff';

/** Whether this page comes only in the staff's languages. */
export function isStaffPage(isStaff: boolean): boolean {
  const { pathname } = window.location;
  return STAFF_PAGES.test(pathname) || (isStaff && SHARED_PAGES.test(pathname));
}

const languageOfPage = (isStaff: boolean): Language =>
  isStaffPage(isStaff) ? forStaff(chosen) : chosen;

const loadedFor = languageOfPage(readStored(AS_STAFF) === true);
let current: Language = 'en';
takeLanguageFrom(() => current);

export async function fetchLanguage(wanted: Language): Promise<void> {
  await languages[wanted]?.();
}

/** Runs before the rest of the app is loaded, so any module may call `t` at its top level. */
export async function loadLanguage(): Promise<void> {
  if (query.has('lang')) writeStored(KEY, chosen);
  await fetchLanguage(loadedFor);
  current = loadedFor;
  document.documentElement.lang = current;
}

/** The reader's own choice, which a staff page may not be in. */
export function chosenLanguage(): Language {
  return chosen;
}

/** The language that the page should be in, if it fell back to English for want of a signal. */
export function lackingLanguage(): Language | null {
  return current === loadedFor ? null : loadedFor;
}

/**
 * Whether the page must load again: its reader has gone between a family's pages and staff's, and
 * their language is not on both. `isStaff` is undefined while nobody is signed in.
 */
export function needsOtherLanguage(isStaff: boolean | undefined): boolean {
  if (isStaff === undefined && SHARED_PAGES.test(window.location.pathname)) return false;
  if (isStaff !== undefined) writeStored(AS_STAFF, isStaff);
  // Read back, so that a browser with no storage does not load for ever.
  return languageOfPage(readStored(AS_STAFF) === true) !== loadedFor;
}

/** Words something in a language that has been fetched, whatever the page's. */
export function inLanguage<Result>(other: Language, word: () => Result): Result {
  const before = current;
  current = other;
  try {
    return word();
  } finally {
    current = before;
  }
}

/** With a `path`, that page is opened in place of this one. */
export function switchLanguage(to: Language, userId: string | null, path?: string): void {
  writeStored(UNSAVED, { userId, at: Date.now() } satisfies Choice);
  reloadIn(to, path);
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
function reloadIn(to: Language, path = window.location.href): void {
  writeStored(KEY, to);
  const url = new URL(path, window.location.href);
  if (readStored(KEY) === to) url.searchParams.delete('lang');
  else url.searchParams.set('lang', to);
  window.history.replaceState(window.history.state, '', url);
  window.location.reload();
}
