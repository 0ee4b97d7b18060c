// The entry point of the process that reads workbooks and web pages, one at a time.
import { type CellObject, read, SSF, type WorkSheet } from '@e965/xlsx';
import { decodeHTMLStrict } from 'entities/decode';
import { addDays } from '#domain/days';
import { MOST_COLUMNS, MOST_ROWS_WITH_TITLES } from './limits.js';
import { NO_RESULT, type Row, type Sheet } from './sheet.js';
import { tidyCell } from './tidy-cell.js';

export type Reply = Sheet[] | 'rows' | 'columns' | 'damaged';

/** The number of a day in the year 9839. */
const LAST_SERIAL = 2_900_000;
/** Formats such as `0000` and `"ADM"0`, whose zeros and letters are part of what a cell says. */
const IDENTIFIER_FORMAT = /^(["\\]|[^.]*00)/;
const formats = SSF as { is_date(format: string): boolean; get_table(): Record<string, string> };
const STANDARD_FORMATS = { ...formats.get_table() };

// One school's file must leave nothing on the objects that the next school's is read into.
Object.preventExtensions(Object.prototype);

process.on('message', (file: Uint8Array | string) => {
  try {
    forgetFormats();
    process.send?.(readSheets(file));
  } catch {
    process.send?.('damaged' satisfies Reply);
  }
});

/** SheetJS keeps one table of number formats, and would read an XLS file with the last file's. */
function forgetFormats(): void {
  const table = formats.get_table();
  for (const id of Object.keys(table)) Reflect.deleteProperty(table, id);
  Object.assign(table, STANDARD_FORMATS);
}

function readSheets(file: Uint8Array | string): Reply {
  const isText = typeof file === 'string';
  const isPage = isText && !/<(\w+:)?Workbook\b/.test(file);
  const { SheetNames, Sheets, Workbook } = read(isPage ? plainPage(file) : Buffer.from(file), {
    type: isPage ? 'string' : 'buffer',
    dense: true,
    raw: true,
    cellNF: true,
    cellHTML: false,
    // Otherwise a formula with no result is left out, like a blank cell.
    sheetStubs: true,
  });
  const dayZero = Workbook?.WBProps?.date1904 ? '1904-01-01' : '1899-12-30';
  const textOf = (cell: CellObject): string =>
    isPage ? decodeHTMLStrict(String(cell.v)) : shownIn(cell, dayZero);

  const hiddenInOds = isText ? [] : whichAreHidden(Buffer.from(file));
  const sheets: Sheet[] = [];
  for (const [index, name] of SheetNames.entries()) {
    const sheet = Sheets[name];
    const hidden = Boolean(Workbook?.Sheets?.[index]?.Hidden) || hiddenInOds[index] === true;
    if (!sheet) return 'damaged';
    const rows = hidden ? [] : rowsOf(sheet, textOf);
    if (rows === 'columns') return rows;
    sheets.push({ name: tidyCell(name).slice(0, 100), hidden, rows });
  }
  return sheets.flatMap(({ rows }) => rows).length > MOST_ROWS_WITH_TITLES ? 'rows' : sheets;
}

/** For each sheet of an ODS file, whether its style hides it, which SheetJS does not report. */
function whichAreHidden(unpacked: Buffer): boolean[] {
  if (!unpacked.includes('table:display="false"')) return [];
  const xml = unpacked.toString();
  const hiding = /style:name=("[^"]+")[^<]*<style:table-properties[^<>]*table:display="false"/g;
  const styles = [...xml.matchAll(hiding)].map(([, name = '']) => `table:style-name=${name}`);
  return [...xml.matchAll(/<table:table\s[^<>]*/g)].map(([tag]) =>
    styles.some((style) => tag.includes(style)),
  );
}

/** SheetJS knows a page only by its first tag, and drops the spaces in "Asha <b>Rao</b>". */
function plainPage(page: string): string {
  const tables = page.slice(page.search(/<table/i));
  return `<html>${tables.replace(/<\/?(a|b|em|font|i|span|strong|u)\b[^<>]*>/gi, '')}`;
}

function rowsOf(sheet: WorkSheet, textOf: (cell: CellObject) => string): Row[] | 'columns' {
  const rows = new Map<number, string[]>();
  // `Object.entries` skips the gaps, however far apart the cells are.
  for (const [row, stored] of Object.entries(sheet['!data'] ?? [])) {
    const cells: (string | undefined)[] = [];
    for (const [column, cell] of Object.entries(stored)) {
      const text = tidyCell(textOf(cell));
      if (text) cells[Number(column)] = text;
    }
    if (cells.length > MOST_COLUMNS) return 'columns';
    if (cells.length > 0)
      rows.set(
        Number(row),
        Array.from(cells, (text) => text ?? ''),
      );
  }

  // A class written once beside forty pupils, in a merged cell, is the class of each.
  const lastRow = [...rows.keys()].at(-1) ?? 0;
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const text = rows.get(start.r)?.[start.c];
    for (let row = start.r + 1; text && row <= Math.min(end.r, lastRow); row += 1) {
      const cells = rows.get(row) ?? [];
      while (cells.length < start.c) cells.push('');
      cells[start.c] = text;
    }
  }
  return [...rows].map(([row, cells]) => ({ number: row + 1, cells }));
}

/** What a spreadsheet shows, except that no number is rounded and every date is `YYYY-MM-DD`. */
function shownIn(
  { t: type, v: value, w: shown, z, f: formula }: CellObject,
  dayZero: string,
): string {
  if (type === 'z') return formula ? NO_RESULT : '';
  if (type !== 'n' || typeof value !== 'number') return shown ?? String(value ?? '');

  const format = String(z ?? '');
  const exactly = (number: number): string => String(Number(number.toPrecision(15)));
  if (formats.is_date(format) && value < LAST_SERIAL) {
    return value < 1 ? (shown ?? '') : addDays(dayZero, Math.floor(value));
  }
  // A spreadsheet keeps 15 digits, so a longer number is no longer what was typed.
  if (Math.abs(value) >= 1e15) return value.toExponential(3).toUpperCase();
  if (/[0#]%/.test(format)) return `${exactly(value * 100)}%`;
  return shown && Number.isInteger(value) && IDENTIFIER_FORMAT.test(format)
    ? shown
    : exactly(value);
}
