import type { Page } from '#contracts/fields';

/** The options with which `useInfiniteQuery` follows one of the API's lists. */
export const BY_CURSOR = {
  initialPageParam: undefined as string | undefined,
  getNextPageParam: (last: Page<unknown>): string | null => last.nextCursor,
};

/** As last read: a row whose place in the order changed between two fetches may be on both pages. */
export function onceEach<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

export function itemsOf<Item extends { id: string }>(pages: Page<Item>[]): Item[] {
  return onceEach(pages.flatMap(({ items }) => items));
}
