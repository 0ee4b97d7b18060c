import { t } from '#domain/language';
import { type Notes, quoted } from '../notes.js';
import { type Column, columnsOf, fieldsOf, type Layout, underGroups } from './columns.js';
import type { Row, Sheet } from './sheet.js';

/** How far down a sheet its first header is looked for. */
const MOST_TITLE_ROWS = 50;
const TOTAL =
  /^((grand|sub|class)[ -]?)?(totals?|sum|count|strength)(?![a-z])|^(no\.?|number) of |^(कुल|योग)(?![\p{L}\p{M}])/iu;

export interface Table<Field extends string> {
  sheet: Sheet;
  /** The sheet's name for messages, where the file has several. */
  sheetLabel: string | null;
  /** The lines above it, nearest last. */
  titles: string[];
  headerRow: number;
  columns: Column<Field>[];
  rows: Row[];
}

type Header<Field extends string> = Pick<Table<Field>, 'headerRow' | 'columns'> & {
  width?: number;
};

/** Splits a sheet at each header and heading, and drops its totals. No header, no tables. */
export function findTables<Field extends string>(
  sheet: Sheet,
  sheetLabel: string | null,
  layout: Layout<Field>,
  chosen: Map<string, Field | null>,
  notes: Notes,
): Table<Field>[] {
  function mayBeHeader({ cells }: Row): boolean {
    if (cells.some((cell) => /^\d{4,}$|@/.test(cell))) return false;
    return fieldsOf(columnsOf(cells.filter(Boolean).slice(0, 6), layout, chosen)).size > 0;
  }

  function headerAt(index: number, leastKnown: number, leastShare: number): Header<Field> | null {
    const [above, row] = [sheet.rows[index - 1], sheet.rows[index]];
    if (!row) return null;
    // The cheap test first, since every row of the file is asked.
    if (leastShare > 0 && !mayBeHeader(row)) return null;
    let columns = columnsOf(row.cells, layout, chosen);
    const known = columns.filter(({ field, index }) => field && row.cells[index]).length;
    if (known < Math.max(leastKnown, row.cells.filter(Boolean).length * leastShare)) return null;
    if (above?.number === row.number - 1) {
      columns = columnsOf(underGroups(above, row, layout), layout, chosen);
    }
    if (layout.lacks(fieldsOf(columns), columns)) return null;
    return { headerRow: row.number, columns, width: row.width };
  }

  const top = [...sheet.rows.slice(0, MOST_TITLE_ROWS).keys()];
  let start = -1;
  for (const leastKnown of [2, 1]) {
    if (start < 0) start = top.findIndex((index) => headerAt(index, leastKnown, 0));
  }
  const first = headerAt(start, 1, 0);
  if (!first) return [];

  let header = first;
  const firstTitles = sheet.rows.slice(0, start).map(lineOf);
  const firstHeader = sheet.rows.slice(start, start + 1).map(lineOf);
  let table: Table<Field> = { sheet, sheetLabel, titles: [...firstTitles], ...header, rows: [] };
  const tables = [table];
  function begin(): void {
    if (table.rows.length > 0) tables.push((table = { ...table, titles: [], rows: [] }));
    Object.assign(table, header);
  }

  for (const [index, row] of sheet.rows.entries()) {
    if (index <= start) continue;
    const line = lineOf(row);
    const filled = row.cells.filter(Boolean);
    const another = firstHeader.includes(line) ? first : headerAt(index, 2, 0.5);
    if (another) {
      header = { ...another, headerRow: row.number };
      begin();
    } else if (isTotal(filled) || filled.every((cell) => /^([([].*[)\]]|[-=_*:]+)$/.test(cell))) {
      continue;
    } else if (firstTitles.includes(line) || (isCaption(filled) && layout.isHeading(line))) {
      begin();
      table.titles.push(line);
    } else {
      if (row.cells.length > (header.width ?? Infinity)) {
        const message = t(
          'This row has more values than the header has columns, so {{filled}} belongs to none. A value that holds the separator needs quotation marks.',
          { filled: quoted(filled.at(-1) ?? '') },
        );
        notes.error({ sheet: sheetLabel, row: row.number }, null, message);
      }
      table.rows.push(row);
    }
  }
  return tables;
}

export function lineOf({ cells }: Row): string {
  return cells.filter(Boolean).join(' ').slice(0, 1000);
}

/** The word comes first, and the rest is figures: "Total" as somebody's remark drops no row. */
function isTotal(filled: string[]): boolean {
  const [label = '', ...rest] = filled.filter((cell) => /\p{L}/u.test(cell));
  if (/^totals?\b/i.test(label) && filled.length <= 3) return true;
  return TOTAL.test(label) && rest.every((cell) => TOTAL.test(cell) || /\d|boys|girls/i.test(cell));
}

/** One cell, or labels and values such as "Class:", "5", "Section:", "A". */
function isCaption(filled: string[]): boolean {
  return filled.length === 1 || Boolean(filled[0]?.includes(':'));
}
