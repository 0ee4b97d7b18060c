import {
  type ColumnDef,
  columnFilteringFeature,
  createFilteredRowModel,
  createSortedRowModel,
  globalFilteringFeature,
  type RowData,
  rowSortingFeature,
  sortFn_alphanumeric,
  sortFn_text,
  tableFeatures,
} from '@tanstack/react-table';
import { nameKey } from '#domain/names';

export const features = tableFeatures({
  columnFilteringFeature,
  globalFilteringFeature,
  rowSortingFeature,
  filteredRowModel: createFilteredRowModel(),
  sortedRowModel: createSortedRowModel(),
  sortFns: { alphanumeric: sortFn_alphanumeric, text: sortFn_text },
});

/** The header is plain text, since a phone repeats it beside each value. */
export type Column<Row extends RowData> = ColumnDef<typeof features, Row> & { header: string };

interface Cells {
  getValue: (columnId: string) => unknown;
}

// Normalising every cell again at each keystroke is most of the cost of a search.
const searchable = new WeakMap<Cells, Record<string, string>>();

function textOf(row: Cells, columnId: string): string {
  const texts = searchable.get(row) ?? {};
  searchable.set(row, texts);
  const value = row.getValue(columnId);
  const isText = typeof value === 'string' || typeof value === 'number';
  return (texts[columnId] ??= isText ? ` ${nameKey(String(value))}` : '');
}

/**
 * Whether a cell holds what was typed, or a word beginning with each typed word, so that "Meena K"
 * finds K. Meena. `wanted` is already a `nameKey`.
 */
export function cellMatches(row: Cells, columnId: string, wanted: string): boolean {
  const text = textOf(row, columnId);
  return text.includes(wanted) || wanted.split(' ').every((word) => text.includes(` ${word}`));
}
