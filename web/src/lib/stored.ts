/** From local storage, which a browser may refuse or fill. The app then only forgets sooner. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes it. */
export function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // Every page works without storage.
  }
}

/** As `readText`, for a value that is kept as JSON. */
export function readStored(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: unknown): void {
  writeText(key, value === null ? null : JSON.stringify(value));
}
