import { stringify } from 'csv-stringify/sync';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { FileFormat } from '#contracts/files';

export interface Column<Item> {
  header: string;
  /** In characters. */
  width: number;
  /** Its values are `YYYY-MM-DD`. */
  isDate?: boolean;
  /** Its figures are numbers in a workbook. All else stays text, however much it looks like one. */
  numberFormat?: 'General' | '0.0';
  value(item: Item): string | null | undefined;
}

export interface Listing<Item> {
  /** Of the file, without its extension. */
  name: string;
  sheet: string;
  /** How many columns stay in view while a workbook scrolls sideways. */
  pinned?: number;
  columns: Column<Item>[];
  items: Item[];
}

export interface WrittenFile {
  name: string;
  format: FileFormat;
  bytes: Uint8Array;
}

export async function writeListing<Item>(
  listing: Listing<Item>,
  format: FileFormat,
): Promise<WrittenFile> {
  const bytes = format === 'csv' ? toCsv(listing) : await toXlsx(listing);
  return { name: listing.name.replace(/[^a-z\d]+/gi, '-'), format, bytes };
}

function toCsv<Item>({ columns, items }: Listing<Item>): Buffer {
  const rows = items.map((item) => columns.map((column) => column.value(item)));
  return csvOf([columns.map(({ header }) => header), ...rows]);
}

/** Safe to open in a spreadsheet. Rows that continue a file come without its byte-order mark. */
export function csvOf(rows: unknown[][], { continues = false } = {}): Buffer {
  return Buffer.from(
    stringify(rows, {
      // Without the mark, Excel reads Indian scripts as Windows-1252.
      bom: !continues,
      cast: { boolean: String },
      escape_formulas: true,
      // Where Excel splits at semicolons, one in a name could start a formula.
      quoted_match: /[;|\t]/,
      record_delimiter: 'windows',
    }),
  );
}

function toXlsx<Item>({ sheet, pinned, columns, items }: Listing<Item>): Promise<Buffer> {
  const headers = columns.map(({ header }): Cell => ({ value: header, fontWeight: 'bold' }));
  const rows = items.map((item) =>
    columns.map((column): Cell => {
      const value = column.value(item) ?? undefined;
      if (value && column.isDate) return { value: new Date(value), format: 'dd/mm/yyyy' };
      if (value && column.numberFormat && Number.isFinite(Number(value)))
        return { value: Number(value), type: Number, format: column.numberFormat };
      // Blank cells are text too, so that a number typed there later keeps its digits.
      return column.isDate ? null : { value, type: String, format: '@' };
    }),
  );
  return writeXlsxFile([headers, ...rows], {
    sheet,
    stickyRowsCount: 1,
    stickyColumnsCount: pinned,
    columns: columns.map(({ width }) => ({ width })),
  }).toBuffer();
}
