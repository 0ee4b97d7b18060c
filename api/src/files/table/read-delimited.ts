import Papa from 'papaparse';
import { t } from '#domain/language';
import { tooLarge, unreadable } from '../notes.js';
import { MOST_COLUMNS, MOST_ROWS_WITH_TITLES } from './limits.js';
import type { Row, Sheet } from './sheet.js';
import { tidyCell } from './tidy-cell.js';

/** Excel obeys a first line such as `sep=;`, and does not show it. */
const DECLARED = /^"?sep=(.).*\n/i;
/** Papa Parse would take the quotation marks after these for part of the value. */
const SPACES_BEFORE_QUOTE = /(?<=^|[,;|\t]) +(?="(?!"[^\s,;|]))/gm;

/** Not by SheetJS, which splits `Asha;12, MG Road, Pune` at its commas and reports no open quote. */
export function readDelimited(file: string): Sheet {
  const lines = file.replace(/\r\n?/g, '\n');
  const text = lines.replace(DECLARED, '').replace(SPACES_BEFORE_QUOTE, '').trimEnd();
  const rows: Row[] = [];
  let [number, cursor] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter: DECLARED.exec(lines)?.[1] ?? separatorOf(text),
    skipEmptyLines: true,
    step({ data: values, errors, meta }) {
      const source = text.slice(cursor, meta.cursor);
      const emptyLines = source.search(/[^\n]/);
      [number, cursor] = [number + emptyLines + 1, meta.cursor];
      if (errors.some(({ type }) => type === 'Quotes')) {
        throw unreadable(t('A quotation mark (") opens a value and is not closed'), number);
      }
      if (hasStrayQuotes(values, source.slice(emptyLines), meta.delimiter, rows.at(-1)?.width)) {
        throw unreadable(
          t(
            'A stray quotation mark (") or ditto mark in this row joins all up to the next one into one value. Please remove the marks, and write out what a ditto mark stands for.',
          ),
          number,
        );
      }
      const cells = values.map(tidyCell);
      cells.length = cells.findLastIndex(Boolean) + 1;
      if (cells.length > MOST_COLUMNS) throw tooLarge('columns');
      if (cells.length > 0 && !cells[0]?.startsWith('```')) {
        rows.push({ number, cells, width: values.length });
      }
      if (rows.length > MOST_ROWS_WITH_TITLES) throw tooLarge('rows');
    },
  });
  return { name: null, hidden: false, rows };
}

/** Papa Parse judges by the first lines that it is given, so it gets some from below the titles. */
function separatorOf(text: string): string {
  const lines = text.slice(0, 50_000).split(/\n+/, 60);
  const middle = lines.slice(Math.floor(lines.length / 3), Math.ceil((lines.length * 2) / 3));
  return Papa.parse(middle.join('\n'), { delimitersToGuess: ['\t', ';', ',', '|'] }).meta.delimiter;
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
