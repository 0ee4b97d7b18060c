import { type RowData, useTable } from '@tanstack/react-table';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { IconButton } from './button';
import { SearchBox } from './search-box';
import { SORTS } from './sorts';
import { cellMatches, type Column, features } from './table-features';

interface Props<Row extends RowData> {
  label: string;
  searchLabel: string;
  columns: Column<Row>[];
  rows: Row[];
  pageSize?: number;
  /** Controls beside the search. Using one goes back to the first page. */
  filters?: ReactNode;
  /** Said when there are no rows, whatever the search. */
  empty?: string;
}

/** Searchable, sortable and paged. On a narrow screen each row becomes a card. */
export function DataTable<Row extends RowData>({
  label,
  searchLabel,
  columns,
  rows,
  pageSize = 25,
  filters,
  empty = t('Nothing to show.'),
}: Props<Row>): ReactElement {
  const [search, setSearch] = useState('');
  const [wantedPage, setPage] = useState(0);
  const table = useTable({
    features,
    columns,
    data: rows,
    globalFilterFn: cellMatches,
    state: { globalFilter: nameKey(search) },
  });
  // Paged here so that a live update keeps the reader's page, and a shorter list still has one.
  const found = table.getRowModel().rows;
  const lastPage = Math.max(0, Math.ceil(found.length / pageSize) - 1);
  const page = Math.min(wantedPage, lastPage);
  const shown = found.slice(page * pageSize, (page + 1) * pageSize);
  const nothing = rows.length === 0 ? empty : t('Nothing matches. Try fewer letters.');

  return (
    <div className="card overflow-hidden">
      <div className="m-3 flex flex-wrap gap-2" onChange={() => setPage(0)}>
        <SearchBox
          label={searchLabel}
          value={search}
          onChange={setSearch}
          className="w-full lg:max-w-sm lg:flex-1"
        />
        {filters}
      </div>
      <table aria-label={label} className="w-full text-left max-lg:block">
        <thead className="border-y border-line bg-paper text-sm text-muted max-lg:block">
          <tr className="flex-wrap gap-x-4 max-lg:flex max-lg:px-4">
            {table.getFlatHeaders().map(({ id, column }, index) => {
              const { icon: Icon, aria } = SORTS[column.getIsSorted() || 'none'];
              const header = columns[index]?.header;
              if (!column.getCanSort()) {
                return (
                  <th key={id} scope="col" className="px-4 font-semibold max-lg:sr-only">
                    {header}
                  </th>
                );
              }
              return (
                <th key={id} scope="col" aria-sort={aria} className="lg:px-4">
                  <button
                    type="button"
                    className="flex min-h-11 items-center gap-1 font-semibold whitespace-nowrap -outline-offset-2 hover:text-ink"
                    onClick={() => {
                      column.toggleSorting();
                      setPage(0);
                    }}
                  >
                    {header}
                    <Icon size={14} />
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody className="divide-y divide-line max-lg:block">
          {shown.map((row) => (
            <tr
              key={row.id}
              className="flex-wrap items-center gap-x-4 gap-y-1 hover:bg-paper max-lg:flex max-lg:px-4 max-lg:py-3"
            >
              {row.getAllCells().map((cell, index) => (
                <td
                  key={cell.id}
                  className="min-w-0 wrap-anywhere first:max-lg:w-full lg:px-4 lg:py-2.5"
                >
                  {index > 0 && (
                    <span className="mr-1.5 text-sm text-muted lg:hidden">
                      {columns[index]?.header}
                    </span>
                  )}
                  <table.FlexRender cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="flex min-h-13 items-center border-t border-line pr-2 pl-4 text-sm text-muted">
        <p role="status" className="min-w-0 flex-1">
          {found.length === 0
            ? nothing
            : t('{{first}}–{{last}} of {{total}}', {
                first: page * pageSize + 1,
                last: page * pageSize + shown.length,
                total: found.length,
              })}
        </p>
        {lastPage > 0 && (
          <>
            <IconButton
              icon={ChevronLeft}
              label={t('Previous page')}
              disabled={page === 0}
              onClick={() => setPage(page - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label={t('Next page')}
              disabled={page === lastPage}
              onClick={() => setPage(page + 1)}
            />
          </>
        )}
      </div>
    </div>
  );
}
