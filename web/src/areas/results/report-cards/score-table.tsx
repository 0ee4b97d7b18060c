import { type RowData, useTable } from '@tanstack/react-table';
import type { ReactElement } from 'react';
import { SORTS } from '../../../components/sorts';
import { type Column, features } from '../../../components/table-features';
import { cx } from '../../../lib/cx';

interface Props<Row extends RowData> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}

const PINNED = 'sticky left-0 bg-inherit pr-1.5 pl-3 text-left md:pl-5';
const FIGURE = 'px-1.5 text-right last:pr-3 md:px-3 md:last:pr-5';

/** Figures side by side, sortable. When they do not fit they scroll past the pinned first column. */
export function ScoreTable<Row extends RowData>(props: Props<Row>): ReactElement {
  const { label, columns, rows } = props;
  const table = useTable({ features, columns, data: rows });
  return (
    <div className="relative overflow-x-auto">
      <table aria-label={label} className="w-full leading-tight tabular-nums max-md:text-sm">
        <thead className="border-y border-line text-sm text-muted max-sm:[&:lang(ta)]:text-xs">
          <tr className="bg-paper">
            {table.getFlatHeaders().map(({ id, column }, index) => {
              const direction = column.getIsSorted();
              const sort = direction ? SORTS[direction] : undefined;
              return (
                <th key={id} scope="col" aria-sort={sort?.aria} className={index ? FIGURE : PINNED}>
                  <button
                    type="button"
                    className="min-h-12 w-full py-1 [text-align:inherit] font-semibold -outline-offset-2 hover:text-ink"
                    onClick={() => column.toggleSorting()}
                  >
                    {columns[index]?.header}
                    {sort && <sort.icon size={14} className="ml-0.5 inline" />}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody className="divide-y divide-line">
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id} className="h-12 bg-white">
              {row.getAllCells().map((cell, index) =>
                index === 0 ? (
                  <th key={cell.id} scope="row" className={cx(PINNED, 'font-semibold')}>
                    <table.FlexRender cell={cell} />
                  </th>
                ) : (
                  <td key={cell.id} className={FIGURE}>
                    <table.FlexRender cell={cell} />
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
