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

/**
 * Whether a cell holds what was typed, or a word beginning with each typed word, so that "Meena K"
 * finds K. Meena. `wanted` is already a `nameKey`.
 */
export function cellMatches(
  row: { getValue: (columnId: string) => unknown },
  columnId: string,
  wanted: string,
): boolean {
  const value = row.getValue(columnId);
  if (typeof value !== 'string' && typeof value !== 'number') return false;
  const text = ` ${nameKey(String(value))}`;
  return text.includes(wanted) || wanted.split(' ').every((word) => text.includes(` ${word}`));
}
