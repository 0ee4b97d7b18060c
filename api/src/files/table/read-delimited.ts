import { CsvError, type InfoRecord, parse } from 'csv-parse/sync';
import Papa from 'papaparse';
import { t, translated } from '#domain/language';
import { tooLarge, unreadable } from '../notes.js';
import { MOST_COLUMNS, MOST_ROWS_WITH_TITLES } from './limits.js';
import type { Row, Sheet } from './sheet.js';
import { tidyCell } from './tidy-cell.js';

/** Excel obeys a first line such as `sep=;`, and does not show it. */
const DECLARED = /^"?sep=(.).*\n/i;
/** As many as a spreadsheet has, empty ones included. */
const SHEET_ROWS = 1_048_576;
const OPEN_QUOTE = t('A quotation mark (") opens a value and is not closed');
const STRAY_QUOTES = t(
  'A stray quotation mark (") or ditto mark in this row joins all up to the next one into one value. Please remove the marks, and write out what a ditto mark stands for.',
);

/**
 * Papa Parse finds the separator, and csv-parse reads the values. Papa Parse alone would refuse a
 * value such as `"Mini" K`, and SheetJS splits `Asha;12, MG Road, Pune` at its commas.
 */
export function readDelimited(file: string): Sheet {
  const lines = file.replace(/\r\n?/g, '\n');
  const text = lines.replace(DECLARED, '');
  const delimiter = DECLARED.exec(lines)?.[1] ?? separatorOf(text);
  const bytes = Buffer.from(text);
  const rows: Row[] = [];
  let start = 0;

  function keep(values: string[], info: InfoRecord): null {
    const number = info.records + info.empty_lines;
    const source = bytes.toString('utf8', start, info.bytes).replace(/^\n+/, '');
    start = info.bytes;
    if (values.some((value) => value.startsWith('"') && value.includes('\n')))
      throw unreadable(translated(OPEN_QUOTE), number);
    if (hasStrayQuotes(values, source, delimiter, rows.at(-1)?.width))
      throw unreadable(translated(STRAY_QUOTES), number);
    // The parser leaves the quotes on a value that has a space after them.
    const cells = values.map((value) => value && tidyCell(value.replace(/^"([^"]*)"\s+$/, '$1')));
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > MOST_COLUMNS) throw tooLarge('columns');
    if (cells.length > 0 && !cells[0]?.startsWith('```'))
      rows.push({ number, cells, width: values.length });
    if (rows.length > MOST_ROWS_WITH_TITLES || number > SHEET_ROWS) throw tooLarge('rows');
    return null;
  }

  try {
    const lenient = { ltrim: true, relax_quotes: true, relax_column_count: true };
    parse(bytes, { ...lenient, delimiter, skip_empty_lines: true, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(translated(OPEN_QUOTE), Number(error.records) + Number(error.empty_lines) + 1);
  }
  return { name: null, hidden: false, rows };
}

/** Papa Parse judges by the first ten lines, so it is not given the titles, whose commas have a space after them. */
function separatorOf(text: string): string {
  const lines = text.slice(0, 50_000).split(/\n+/);
  const header = lines.findIndex((line) => /\t|[;,|](?! )/.test(line));
  const sample = lines.slice(Math.max(header, 0)).slice(0, 10).join('\n').trimEnd();
  return Papa.parse(sample, { delimitersToGuess: ['\t', ';', ',', '|'] }).meta.delimiter;
}

/**
 * Offices type a quotation mark for "same as above". Two of them are valid CSV, and would silently
 * turn the cells or pupils between them into one value. `width` is that of the row above.
 */
function hasStrayQuotes(values: string[], source: string, separator: string, width = 0): boolean {
  if (values.length < width && values.some((value) => value.replaceAll(' ', '') === separator)) {
    return true;
  }
  // The lines of an address are shorter than a row, or have a space after their commas.
  const [first = '', ...others] = source.split('\n', 10);
  const bare = separator === ',' && first.split(/,(?! )/).length >= width ? /,(?! )/ : separator;
  const isRow = (line: string): boolean => line.split(bare).length >= width;
  return width > 1 && isRow(first) && others.some(isRow);
}
