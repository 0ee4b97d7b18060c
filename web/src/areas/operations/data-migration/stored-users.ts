import { t } from '#domain/language';

const KEY = 'registeredUsers';

/** Throws if the browser's storage is closed to us, or holds something that is not a list. */
export function readStoredUsers(): unknown[] {
  const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '[]');
  if (!Array.isArray(stored)) throw new TypeError(t('{{key}} is not a list', { key: KEY }));
  return stored;
}

/** Goes by content and reads afresh, since another tab may have changed the list meanwhile. */
export function forgetStoredUsers(records: unknown[]): void {
  const left = readStoredUsers().map((record) => JSON.stringify(record));
  for (const record of records) {
    const index = left.indexOf(JSON.stringify(record));
    if (index >= 0) left.splice(index, 1);
  }
  if (left.length === 0) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, `[${left.join(',')}]`);
}
