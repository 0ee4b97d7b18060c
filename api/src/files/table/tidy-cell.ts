import { stripVTControlCharacters } from 'node:util';
import { MOST_CELL_LENGTH } from './limits.js';

/** One line of plain text, without what spreadsheets and copying add. */
export function tidyCell(raw: string): string {
  if (raw === '') return raw;
  return (
    stripVTControlCharacters(raw.slice(0, MOST_CELL_LENGTH).toWellFormed())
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
