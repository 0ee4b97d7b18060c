import { randomUUID } from 'node:crypto';
import type { Page, PageQuery } from '#contracts/fields';
import type { AccessEntry } from '#contracts/operations/privacy';
import { AccessRecord } from '#platform/entities/service';
import { writeJournal } from '#platform/journal';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';

/** Gives the entry's id. It is journalled, so that a restore does not wipe the record. */
export async function recordAccess(
  tx: Tx,
  { schoolId, accountId, role }: StaffCaller,
  action: AccessEntry['action'],
): Promise<string> {
  const entry = { id: randomUUID(), at: tx.now, role, action };
  await tx.em.insert(AccessRecord, { ...entry, schoolId, accountId });
  const row = { ...entry, school_id: schoolId, account_id: accountId };
  await writeJournal(tx, 'access_record', [entry.id], row);
  announce(tx, schoolId, { stale: [{ key: 'school', accountId }] });
  return entry.id;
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
