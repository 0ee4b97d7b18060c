import type { Page, PageQuery } from '#contracts/fields';
import type { AccessEntry, SchoolPrivacy } from '#contracts/operations/privacy';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { onlyRow } from '#platform/run-statement';
import type { Sql } from '#platform/sql';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';

export async function readSchoolPrivacy(sql: Sql, schoolId: string): Promise<SchoolPrivacy> {
  const counts = await sql.query(
    `select count(*)::int as parents, count(given_at)::int as agreed,
       (select count(*)::int from erasure where school_id = $1) as erased
     from (select distinct account_id from guardian_link where school_id = $1 and status = 'active') l
     left join consent c on c.account_id = l.account_id and notice_version = $2`,
    [schoolId, NOTICE_VERSION],
  );
  const erasures = await sql.query(
    `select id, erased_by as by, erased_at as at from erasure
     where school_id = $1 order by erased_at desc limit 10`,
    [schoolId],
  );
  return {
    ...onlyRow(counts),
    erasures: erasures.map((each) => ({ ...each, at: each.at.toISOString() })),
  };
}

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
