import type { Page, PageQuery } from '#contracts/fields';
import type { AccessEntry } from '#contracts/operations/privacy';
import type { Sql } from '#platform/sql';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';

export async function listAccess(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<AccessEntry>> {
  const page = await readPage(
    sql,
    query,
    `select r.id, r.at, r.action, r.role, coalesce(erased_by, account.name) as by,
       jsonb_build_array(${latestFirst('r.at')}, r.id) as sort_key
     from access_record r
      left join account on account.id = r.account_id
      left join erasure on erasure.id = r.id
     where r.school_id = $1`,
    [schoolId],
  );
  return mapPage(page, (entry) => ({ ...entry, at: entry.at.toISOString() }));
}
