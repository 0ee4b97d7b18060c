/** Conveniences between one page and the next. Nothing kept here grants anything. */
type Key = 'email_verified' | 'last_login_email';

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // Storage may be blocked or full, and every page works without it.
  }
}
