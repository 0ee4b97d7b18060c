import type { Page, PageQuery } from '#contracts/fields';

/** Asks `read` for one row more than the page holds, to learn whether another page follows. */
export async function readPage<Item>(
  { limit, cursor }: PageQuery,
  read: (limit: number, offset: number) => Promise<Item[]>,
): Promise<Page<Item>> {
  const offset = Number(cursor ?? 0);
  const rows = await read(limit + 1, offset);
  return {
    items: rows.slice(0, limit),
    nextCursor: rows.length > limit ? String(offset + limit) : null,
  };
}

/** For a list that has been read whole. */
export function slicePage<Item>(query: PageQuery, all: Item[]): Promise<Page<Item>> {
  return readPage(query, (limit, offset) => Promise.resolve(all.slice(offset, offset + limit)));
}
