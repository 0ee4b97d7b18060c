import { stripVTControlCharacters } from 'node:util';
import { MOST_CELL_LENGTH } from './limits.js';

const windows1252 = new TextDecoder('windows-1252');
const BYTE_OF = new Map(
  Array.from({ length: 256 }, (_, byte) => [windows1252.decode(Uint8Array.of(byte)), byte]),
);

/** One line of plain text, without what spreadsheets and copying add. */
export function tidyCell(raw: string): string {
  if (raw === '') return raw;
  return (
    stripVTControlCharacters(undoDoubleEncoding(raw.slice(0, MOST_CELL_LENGTH).toWellFormed()))
      // Joiners stay, since Indian scripts need them.
      .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
      .replace(/[‘’]/g, "'")
      .replace(/[\u2010-\u2015]/g, '-')
      .trim()
      // The two ways in which an export keeps a value from becoming a number or a formula.
      .replace(/^="(.*)"$/, '$1')
      .replace(/^'(?=[\d=+@-])/, '')
      .trim()
      .normalize('NFC')
  );
}

/** Excel opens UTF-8 with no byte-order mark as Windows-1252, and then saves "आ" as "à¤†". */
function undoDoubleEncoding(text: string): string {
  if (!/[ÂÃàâ][^ -~]/.test(text)) return text;
  const bytes = Uint8Array.from(text, (character) => BYTE_OF.get(character) ?? 0xff);
  const undone = new TextDecoder().decode(bytes);
  return undone.includes('\ufffd') ? text : undone;
}
