import { analyse } from 'chardet';
import { decode } from 'iconv-lite';
import { t, translated } from '#domain/language';
import { Problem } from '../../http/problem.js';
import { unreadable } from '../notes.js';
import { readDelimited } from './read-delimited.js';
import { readSpreadsheet, unpack } from './read-spreadsheet.js';
import type { Sheet } from './sheet.js';

/** By their first bytes, in hexadecimal. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^25504446/, t('a PDF')],
  [/^(89504e47|ffd8ff|47494638)/, t('a picture')],
  [/^(1f8b|377abcaf|52617221)/, t('a compressed archive')],
];
const ZIP = /^504b0/;
const XLS = /^(d0cf11e0|090[0248])/;

/** The cells of a workbook, a web page or a CSV. Its content decides which it is, never its name. */
export async function readFile(bytes: Buffer): Promise<Sheet[]> {
  const sheets = await readByKind(bytes).catch((error: unknown) => {
    if (error instanceof Problem) throw error;
    throw unreadable(
      t(
        'This file is damaged, has a password, or holds no table. Please save it again as XLSX or CSV.',
      ),
    );
  });
  if (sheets.every(({ rows }) => rows.length === 0)) throw unreadable(t('The file is empty'));
  return sheets;
}

async function readByKind(bytes: Buffer): Promise<Sheet[]> {
  const start = bytes.toString('hex', 0, 4);
  if (ZIP.test(start)) return readSpreadsheet(await unpack(bytes));
  if (XLS.test(start)) return readSpreadsheet(bytes);
  const [, other] = OTHER_KINDS.find(([signature]) => signature.test(start)) ?? [];
  if (other) throw isNoList(translated(other));

  // Schools' other files are Windows-1252, and chardet would take some for Central European.
  const unicode = analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name));
  const text = decode(bytes, unicode?.name ?? 'windows-1252');
  // UTF-16 with no byte-order mark comes out like this, and would give names such as "A s h a".
  if (/(\0[^\0]){3}/.test(text)) {
    throw unreadable(t('The letters of this file cannot be read. Save it as XLSX or "CSV UTF-8".'));
  }
  if (/^\s*[{[]\s*["{]/.test(text)) throw isNoList('JSON');
  return /^\s*<[?!a-z]/i.test(text) ? readSpreadsheet(text.trimStart()) : [readDelimited(text)];
}

function isNoList(other: string): Problem {
  return unreadable(t('This file is {{other}}. Please save the list as XLSX or CSV.', { other }));
}
