import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { t, translated } from '#domain/language';
import { unreadable } from '../notes.js';
import { decodeText } from './decode-text.js';
import { MOST_COLUMNS, MOST_ROWS_WITH_TITLES, tooLarge } from './limits.js';
import type { Row, Sheet } from './sheet.js';
import { separatorAsWritten, swallowsRows } from './stray-quotes.js';
import { tidyCell } from './tidy-cell.js';

const SEPARATORS = ['\t', ';', ',', '|'];
const SHEET_ROWS = 1_048_576;
const OPEN_QUOTE = t('A quotation mark (") opens a value and is not closed');
const STRAY_QUOTES = t(
  'A stray quotation mark (") or ditto mark in this row joins all up to the next one into one value. Please remove the marks, and write out what a ditto mark stands for.',
);

export async function readDelimited(bytes: Buffer): Promise<Sheet> {
  const start = startOf(bytes);
  if (/^\s*(<[?!a-z]|[{[]\s*["{])/i.test(start)) {
    throw unreadable(
      t(
        'This is a web page, XML or JSON, whatever its name says. Please save it from Excel as XLSX or CSV.',
      ),
    );
  }
  // Excel obeys such a line and does not show it.
  const declared = /^"?sep=(.)/i.exec(start)?.[1];
  const delimiter = declared ?? separatorOf(start);
  const separator = separatorAsWritten(delimiter, start);
  const rows: Row[] = [];
  const rowNumber = (): number =>
    parser.info.records + parser.info.empty_lines - (declared ? 1 : 0);

  function keep(record: string[]): null {
    const number = rowNumber();
    if (record.some((cell) => cell.startsWith('"') && /[\r\n]/.test(cell))) {
      throw unreadable(translated(OPEN_QUOTE), number);
    }
    // Ditto marks side by side quote the separator between them, and the row comes out short.
    const lostColumn =
      record.length < (rows.at(-1)?.width ?? 0) &&
      record.some((cell) => cell.replaceAll(' ', '') === delimiter);
    if (lostColumn || swallowsRows(record, separator))
      throw unreadable(translated(STRAY_QUOTES), number);
    // The parser leaves the quotes on a value that has a space after them.
    const cells = record.map((cell) => tidyCell(cell.replace(/^"([^"]*)"\s+$/, '$1')));
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > MOST_COLUMNS) throw tooLarge('columns');
    if (number > 0 && cells.length > 0 && !cells[0]?.startsWith('```')) {
      rows.push({ number, cells, width: record.length });
    }
    if (rows.length > MOST_ROWS_WITH_TITLES || number > SHEET_ROWS) throw tooLarge('rows');
    return null;
  }

  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    on_record: keep,
  });
  try {
    await pipeline(withShortLines(decodeText(bytes)), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(translated(OPEN_QUOTE), rowNumber() + 1);
  }
  return { name: null, hidden: false, rows };
}

/** A line is handled in one go, so one of millions of values would fill the memory. */
function* withShortLines(pieces: Iterable<string>): Generator<string> {
  let length = 0;
  for (const piece of pieces) {
    length = /[\r\n]/.test(piece) ? 0 : length + piece.length;
    if (length > 200_000)
      throw unreadable(t('This is not a table: one of its lines is far too long'));
    yield piece;
  }
}

function startOf(bytes: Buffer): string {
  let start = '';
  for (const piece of decodeText(bytes)) {
    start += piece;
    if (start.length > 16_000) break;
  }
  return start;
}

/** The one that splits the most lines into the same number of values. Titles may hold any. */
function separatorOf(start: string): string {
  const lines = start.replace(/"[^"]*"/g, '').split(/[\r\n]+/, 60);
  const scored = SEPARATORS.map((separator) => {
    const counts = lines.map((line) => line.split(separator).length - 1).filter(Boolean);
    const alike = [...Map.groupBy(counts, (count) => count)];
    const score = Math.max(0, ...alike.map(([count, same]) => same.length ** 2 * Math.sqrt(count)));
    return { separator, score };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).separator;
}
