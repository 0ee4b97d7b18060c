import type { Column } from '../../../components/table-features';
import { formatPercent } from './wording';

/** A figure that is not known sorts below every other. */
export function percentColumn<Id extends string, Row extends Record<Id, number | null>>(
  id: Id,
  header: string,
): Column<Row> {
  return {
    id,
    header,
    accessorFn: (row) => row[id] ?? -1,
    cell: ({ row }) => formatPercent(row.original[id]),
  };
}
