export const SHORT_CODE_LENGTH = 10;
export const LONG_CODE_LENGTH = 32;

/** In fours or fives, which are easier to read off paper. */
export function formatCode(code: string): string {
  if (code.length === SHORT_CODE_LENGTH)
    return `${code.slice(0, 5)} ${code.slice(5)}`.toUpperCase();
  return code.replace(/(.{4})(?=.)/g, '$1 ');
}

/** A code has no O, I or L, so a typed one can only have been a 0 or a 1. */
export function readCode(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/o/g, '0')
    .replace(/[il]/g, '1')
    .replace(/[^a-z\d]/g, '');
}
