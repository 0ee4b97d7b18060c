// A card's QR code is "HZ" and twelve random characters. It says nothing about the pupil, and means
// something only to staff who are signed in to the school that made it.

/** Crockford's base 32. Capitals and digits make the smallest QR code, which is the easiest to read. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;

export const CARD_CODE = /^HZ[0-9A-HJKMNP-TV-Z]{12}$/;

export function newCardCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return `HZ${Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('')}`;
}

/** `unknown` is a card that was replaced, is another school's, or is newer than the list. */
export function findByCard<Pupil extends { card?: string | null }>(
  pupils: readonly Pupil[],
  scanned: string,
): Pupil | 'unknown' | 'not-a-card' {
  if (!CARD_CODE.test(scanned)) return 'not-a-card';
  return pupils.find(({ card }) => card === scanned) ?? 'unknown';
}
