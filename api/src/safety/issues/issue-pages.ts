import type { Page, PageQuery } from '#contracts/fields';
import { badCursor, cursorOf, keyOfCursor } from '../../http/paging.js';

// An issue that is raised between two pages may land above the cursor. So a walk goes in rounds: the
// whole list, and then whatever was raised during the round before. A round is dated by PostgreSQL's
// snapshot, since an issue's own times are those of its marks, and transactions commit out of order.

/** `xmin:xmax:running`, or nothing. */
const SNAPSHOT = /^(\d{1,18}:\d{1,18}:(\d{1,18}(,\d{1,18})*)?)?$/;

/** The start of the sort key: the snapshots of the last round ($8) and of this one ($9). */
export const ROUND = `$8::text, coalesce(nullif($9::text, ''), pg_current_snapshot()::text)`;

/** Whether issue `i` is in this round. A restore can leave ids that this server has yet to reach, and those are not new. */
export const IS_IN_ROUND = `($8::text = '' or not i.accounted_for and exists (
  select from issue_event
  where issue_id = i.id and event->>'type' = 'raised'
    and xact < pg_snapshot_xmax(pg_current_snapshot())::text::bigint
    and (xact >= nullif(split_part($8::text, ':', 2), '')::bigint
      or xact = any(string_to_array(split_part($8::text, ':', 3), ',')::bigint[]))))`;

/** Reads a page of issues. One that is raised meanwhile comes at the end, perhaps again. */
export async function readInRounds<Row>(
  query: PageQuery,
  read: (query: PageQuery, snapshots: [string, string]) => Promise<Page<Row>>,
): Promise<Page<Row>> {
  const [lastRound = '', thisRound = ''] = (keyOfCursor(query) ?? []).map(String);
  if (!SNAPSHOT.test(lastRound) || !SNAPSHOT.test(thisRound)) throw badCursor();
  const page = await read(query, [lastRound, thisRound]);
  // A round of one page was read at one instant.
  if (page.nextCursor || !thisRound) return page;
  const cursor = cursorOf([thisRound]);
  const { items } = await readInRounds({ limit: 1, cursor }, read);
  return { ...page, nextCursor: items.length > 0 ? cursor : null };
}
