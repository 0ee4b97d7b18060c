import { t, translated } from '#domain/language';
import { unreadable } from '../notes.js';
import { readDelimited } from './read-delimited.js';
import { readWorkbook } from './read-workbook.js';
import type { Sheet } from './sheet.js';

/** By their first bytes, in hexadecimal. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^d0cf11e0/, t('an old Excel workbook (XLS), or one with a password')],
  [/^25504446/, t('a PDF')],
  [/^(89504e47|ffd8ff|47494638)/, t('a picture')],
  [/^(1f8b|377abcaf|52617221)/, t('a compressed archive')],
];

/** The cells of a CSV, TSV or XLSX file. Its content decides which it is, never its name. */
export async function readFile(bytes: Buffer): Promise<Sheet[]> {
  const start = bytes.toString('hex', 0, 4);
  const [, other] = OTHER_KINDS.find(([signature]) => signature.test(start)) ?? [];
  if (other)
    throw unreadable(
      t('This file is {{other}}. Please save the list as XLSX or CSV.', {
        other: translated(other),
      }),
    );

  const sheets = start.startsWith('504b0')
    ? await readWorkbook(bytes)
    : [await readDelimited(bytes)];
  if (sheets.every(({ rows }) => rows.length === 0)) throw unreadable(t('The file is empty'));
  return sheets;
}
