/** In fours, which are easier to read off paper. */
export function formatCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1 ');
}

/** A code is hexadecimal, so a typed O, I or L can only have been a 0 or a 1. */
export function readCode(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/o/g, '0')
    .replace(/[il]/g, '1')
    .replace(/[^a-z\d]/g, '');
}
