import { type QueryKey, useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Page } from '#contracts/fields';
import { t } from '#domain/language';
import { BY_CURSOR, itemsOf } from '../lib/pages';
import { Button } from './button';
import { Loaded } from './loaded';
import { Notice } from './notice';

const PAGE_SIZE = 10;

export interface PagedListProps<Item> {
  label: string;
  queryKey: QueryKey;
  fetchPage: (page: { limit: number; cursor?: string }) => Promise<Page<Item>>;
  failure: string;
  empty: string;
  children: (item: Item) => ReactNode;
}

/** A list that the server pages, for those too long to fetch whole. */
export function PagedList<Item extends { id: string }>({
  label,
  queryKey,
  fetchPage,
  failure,
  empty,
  children,
}: PagedListProps<Item>): ReactElement {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage({ limit: PAGE_SIZE, cursor: pageParam }),
    ...BY_CURSOR,
    select: ({ pages }) => itemsOf(pages),
  });
  return (
    <Loaded query={query} failure={failure} rows={2}>
      {(items) =>
        items.length === 0 ? (
          <p role="status" className="card px-5 py-7 text-center text-muted">
            {empty}
          </p>
        ) : (
          <div className="flex flex-col gap-3">
            <ul aria-label={label} className="card divide-y divide-line">
              {items.map((item) => (
                <li key={item.id} className="px-4 py-3 wrap-anywhere">
                  {children(item)}
                </li>
              ))}
            </ul>
            {query.isFetchNextPageError && <Notice tone="danger">{query.error.message}</Notice>}
            {query.hasNextPage && (
              <Button
                variant="secondary"
                className="self-center"
                busy={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {t('Show more')}
              </Button>
            )}
          </div>
        )
      }
    </Loaded>
  );
}
