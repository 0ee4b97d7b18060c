import type { Collectors, CollectorView } from '#contracts/school/collectors';
import { usesCollectors } from '#core/school/custody/uses-collectors';
import type { Collector } from '#platform/entities/custody';
import type { Sql } from '#platform/sql';
import { readBars } from '#core/school/bars/read-bars';
import { runsSchool } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import type { Pupil } from '../access/find-pupil.js';
import { type Caution, cautionOf } from './cautions.js';

export type StoredCollector = Pick<Collector, 'id' | 'schoolId' | 'studentId' | 'name'> & {
  relation: string | null;
  phone: string | null;
  proposedBy: string | null;
  approvedAt: Date | null;
  photoId: string | null;
  proposer: string | null;
  /** Approved, and not stopped by a bar. */
  mayCollect: boolean;
  /** The pupil has a bar that was made since the approval. */
  isOlderThanBar: boolean;
};

/** Oldest first. */
export function readCollectors(sql: Sql, studentIds: string[]): Promise<StoredCollector[]> {
  return sql.query(
    `select c.id, c.school_id, c.student_id, c.name, c.relation, c.phone, c.proposed_by,
       c.approved_at, account.name as proposer, (select id from photo where collector_id = c.id) as photo_id,
       exists (select from custody_adult a where a.student_id = c.student_id and a.id = c.id) as may_collect,
       exists (
         select from bar where bar.student_id = c.student_id and bar.created_at > c.approved_at) as is_older_than_bar
     from collector c left join account on account.id = c.proposed_by
     where c.student_id = any($1) order by c.created_at, c.name`,
    [studentIds],
  );
}

export function viewOf(collector: StoredCollector, caution: Caution | null): CollectorView {
  const { id, name, relation, phone, photoId, mayCollect, proposer } = collector;
  return {
    ...{ id, name, relation, phone, photoId },
    status: mayCollect ? 'approved' : 'proposed',
    proposedBy: proposer,
    caution: caution?.text ?? null,
    isBarred: caution?.isBarred ?? false,
  };
}

export async function readWhoMayCollect(
  sql: Sql,
  caller: Caller,
  { student: { id, schoolId } }: Pupil,
): Promise<Collectors> {
  const isParent = caller.userType === 'parent';
  const inUse = await usesCollectors(sql, schoolId);
  if (isParent && !inUse) return { inUse, guardians: [], collectors: [] };
  const guardians = await sql.query(
    `select id as "id!", name, photo_id, exists (
       select from guardian_link l
       where (l.account_id, l.student_id, l.contact_id, l.status) = ($2, $1, a.id, 'active')) as is_you
     from custody_adult a where student_id = $1 and standing = 'guardian' order by position`,
    [id, isParent ? caller.accountId : null],
  );
  const barred = runsSchool(caller, schoolId) ? await readBars(sql, [id]) : [];
  const collectors = (await readCollectors(sql, [id])).map((each) =>
    viewOf(isParent ? { ...each, proposer: null } : each, cautionOf(each, barred)),
  );
  return { inUse, guardians, collectors };
}
