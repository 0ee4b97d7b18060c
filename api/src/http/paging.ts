import { z } from 'zod';
import type { Page, PageQuery } from '#contracts/fields';
import { t } from '#domain/language';
import type { Row, Sql, SqlText, Values } from '#platform/sql';
import { fieldProblem, type Problem } from './problem.js';

// A cursor holds the sort key of the last row that was given, and the next page starts after that
// key. So rows that come or go between two pages make no other row repeat or get skipped.

const sortKey = z
  .array(z.union([z.string().regex(/^[^\0\p{Cs}]*$/u), z.number(), z.boolean(), z.null()]))
  .min(1);
export type SortKey = z.output<typeof sortKey>;

export const earliestFirst = <Time extends string>(time: Time) =>
  `extract(epoch from ${time})` as const;
export const latestFirst = <Time extends string>(time: Time) =>
  `-extract(epoch from ${time})` as const;

/**
 * Reads one page of a query that selects `jsonb_build_array(…) as sort_key`. Each part of that key
 * sorts ascending, with null first and false before true, and the last must tell any two rows apart.
 * Give a time through `earliestFirst` or `latestFirst`.
 *
 * Set `isGrouped` if the rows come sorted by the key's first part, and select that, as jsonb, as
 * `sort_group`. PostgreSQL then starts at the cursor's group and stops when the page is full.
 */
export async function readPage<Text extends SqlText>(
  sql: Sql,
  query: PageQuery,
  text: Text,
  values: Values<Text>,
  { isGrouped = false } = {},
): Promise<Page<Listed<Text>>> {
  const after = `$${values.length + 1}::jsonb`;
  const rows = await sql.queryUnchecked(
    `select * from (${text}) list where sort_key > ${after}
      ${isGrouped ? `and sort_group >= coalesce(${after} -> 0, 'null')` : ''}
      order by ${isGrouped ? 'sort_group,' : ''} sort_key limit $${values.length + 2}`,
    // JSON's null sorts before every array that is not empty.
    [...values, JSON.stringify(keyOfCursor(query)), query.limit + 1],
  );
  return toPage(
    query,
    (rows as (Row<Text> & { sortKey: SortKey; sortGroup?: unknown })[]).map(
      ({ sortKey, sortGroup, ...item }) => ({ key: sortKey, item }),
    ),
  );
}

export type Listed<Text extends SqlText> = Omit<Row<Text>, 'sortKey' | 'sortGroup'>;

/** For a list that has to be read whole. It sorts the list by `keyOf`. */
export function slicePage<Item>(
  query: PageQuery,
  all: Item[],
  keyOf: (item: Item) => SortKey,
): Page<Item> {
  const rows = all.map((item) => ({ key: keyOf(item), item }));
  const after = keyOfCursor(query);
  const rest = after ? rows.filter(({ key }) => compareKeys(key, after) > 0) : rows;
  return toPage(
    query,
    rest.sort((a, b) => compareKeys(a.key, b.key)),
  );
}

export function mapPage<From, Item>(page: Page<From>, present: (row: From) => Item): Page<Item> {
  return { ...page, items: page.items.map(present) };
}

/** `rows` holds more than the limit if another page follows. */
function toPage<Item>({ limit }: PageQuery, rows: { key: SortKey; item: Item }[]): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(({ item }) => item),
    nextCursor: last ? cursorOf(last.key) : null,
  };
}

export function cursorOf(key: SortKey): string {
  return Buffer.from(JSON.stringify(key)).toString('base64url');
}

export function keyOfCursor({ cursor }: PageQuery): SortKey | null {
  if (cursor === undefined) return null;
  try {
    return sortKey.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw badCursor();
  }
}

export function badCursor(): Problem {
  return fieldProblem('invalid-input', 'cursor', t('must be the nextCursor of an earlier reply'));
}

function compareKeys(a: SortKey, b: SortKey): number {
  for (const [index, left] of a.entries()) {
    const right = b[index];
    const order =
      typeof left === 'string'
        ? left.localeCompare(String(right), 'en')
        : Number(left) - Number(right);
    if (order !== 0) return order;
  }
  return 0;
}
