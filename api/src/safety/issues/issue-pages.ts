import type { Page, PageQuery } from '#contracts/fields';
import type { Sql } from '#platform/sql';
import { badCursor, cursorOf, keyOfCursor, type List, readPage } from '../../http/paging.js';

// An issue that is raised between two pages may land above the cursor. So a walk goes in rounds: the
// whole list, and then whatever was raised during the round before. A round is dated by PostgreSQL's
// snapshot, since an issue's own times are those of its marks, and transactions commit out of order.

/** `xmin:xmax:running`, or nothing. */
const SNAPSHOT = /^(\d{1,18}:\d{1,18}:(\d{1,18}(,\d{1,18})*)?)?$/;

/** A restore can leave ids that this server has yet to reach, and those are not new. */
const raisedAfter = (snapshot: string): string => `not i.accounted_for and exists (
  select from issue_event
  where issue_id = i.id and event->>'type' = 'raised'
    and xact < pg_snapshot_xmax(pg_current_snapshot())::text::bigint
    and (xact >= nullif(split_part(${snapshot}, ':', 2), '')::bigint
      or xact = any(string_to_array(split_part(${snapshot}, ':', 3), ',')::bigint[])))`;

/** As `readPage`, for a list of issues `i`. One that is raised meanwhile comes at the end, perhaps again. */
export async function readIssuePage<Row>(
  sql: Sql,
  query: PageQuery,
  list: List & Required<Pick<List, 'where' | 'values'>>,
): Promise<Page<Row>> {
  const [lastRound = '', thisRound = ''] = (keyOfCursor(query) ?? []).map(String);
  if (!SNAPSHOT.test(lastRound) || !SNAPSHOT.test(thisRound)) throw badCursor();
  const [last, own] = [`$${list.values.length + 1}::text`, `$${list.values.length + 2}::text`];
  const page = await readPage<Row>(sql, query, {
    ...list,
    where: `(${list.where}) and (${last} = '' or ${raisedAfter(last)})`,
    key: [last, `coalesce(nullif(${own}, ''), pg_current_snapshot()::text)`, ...list.key],
    values: [...list.values, lastRound, thisRound],
  });
  // A round of one page was read at one instant.
  if (page.nextCursor || !thisRound) return page;
  const cursor = cursorOf([thisRound]);
  const { items } = await readIssuePage(sql, { limit: 1, cursor }, list);
  return { ...page, nextCursor: items.length > 0 ? cursor : null };
}
