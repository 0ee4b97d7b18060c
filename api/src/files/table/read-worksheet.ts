import { MOST_COLUMNS, MOST_ROWS, tooLarge } from './limits.js';
import type { Row } from './sheet.js';
import { tidyCell } from './tidy-cell.js';
import type { Attributes, WorkbookArchive } from './workbook-archive.js';
import { type NumberFormat, numberText, RichText } from './workbook-values.js';

export interface Workbook {
  archive: WorkbookArchive;
  strings: string[];
  formats: NumberFormat[];
  from1904: boolean;
}

export async function readWorksheet(
  book: Workbook,
  path: string,
  mostRows: number,
): Promise<Row[]> {
  const rows = new Map<number, string[]>();
  const rich = new RichText();
  let [row, column, stored] = [0, -1, ''];
  let cell: Attributes = {};
  let mergedCells = 0;

  function put(cells: string[], index: number, text: string): string[] {
    if (index >= MOST_COLUMNS) throw tooLarge('columns');
    while (cells.length < index) cells.push('');
    cells[index] = text;
    return cells;
  }

  /** A class written once beside forty pupils is the class of each. */
  function fillDown(range: string): void {
    const [from, to] = range.split(':').map(addressOf);
    const text = from && rows.get(from.row)?.[from.column];
    if (!from || !to || !text) return;
    for (let number = from.row + 1; number <= Math.min(to.row, row); number += 1) {
      if (++mergedCells > MOST_ROWS * 100) throw tooLarge('rows');
      const cells = rows.get(number);
      if (cells) put(cells, from.column, text);
    }
  }

  await book.archive.visit(path, {
    open(name, attributes) {
      if (name === 'row') {
        row = /^\d{1,7}$/.test(attributes.r ?? '') ? Number(attributes.r) : row + 1;
        column = -1;
      } else if (name === 'c') {
        column = addressOf(attributes.r ?? '')?.column ?? column + 1;
        [cell, stored] = [attributes, ''];
      } else if (name === 'mergeCell') fillDown(attributes.ref ?? '');
      else rich.open(name);
    },
    close(name, text) {
      if (name === 'v') stored = text;
      else if (name !== 'c') rich.close(name, text);
      else {
        const shown = rich.take() || textOf(book, cell, stored);
        if (shown) rows.set(row, put(rows.get(row) ?? [], column, shown));
        if (rows.size > mostRows) throw tooLarge('rows');
      }
    },
  });
  return [...rows].map(([number, cells]) => ({ number, cells }));
}

function textOf(book: Workbook, { t: type = 'n', s: style }: Attributes, stored: string): string {
  if (stored === '') return '';
  if (type === 's') return book.strings[Number(stored)] ?? '';
  if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n') return tidyCell(stored);
  return numberText(stored, book.formats[Number(style ?? 0)] ?? 1, book.from1904);
}

function addressOf(reference: string): { row: number; column: number } | null {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  if (!letters) return null;
  const column = Buffer.from(letters).reduce((sum, letter) => sum * 26 + letter - 64, 0) - 1;
  return { row: Number(digits), column };
}
