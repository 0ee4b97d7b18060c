import type { Tx } from '#platform/sql';
import { due } from './due.js';

interface Change {
  accountId: string;
  schoolId: string;
  was: string;
  /** Null for someone who was removed. */
  role: string | null;
}

/** Applies removals, changes of role and lost classes. Gives notes for the operator. */
export async function applyToStaff(tx: Tx): Promise<string[]> {
  const changes = await tx.query(
    `select account_id, school_id, role as was, due.state ->> 'role' as role
     from staff, ${due('staff')}
     where key = journal_key(school_id, account_id) and role is distinct from due.state ->> 'role'
     -- A school has one head at a time, so the old one goes first.
     order by staff.role = 'head' desc`,
    [],
  );
  const notes = [];
  for (const change of changes) {
    const { accountId, schoolId, was, role } = change;
    const hasHeir = changes.some((each) => each.schoolId === schoolId && each.role === 'head');
    if (was === 'head' && !hasHeir) notes.push(await keepHead(tx, change));
    else if (role)
      await tx.query('update staff set role = $2 where account_id = $1', [accountId, role]);
    else await tx.query('delete from staff where account_id = $1', [accountId]);
  }
  await tx.query(
    `delete from class_teacher using ${due('class_teacher')}
     where key = journal_key(account_id) and only_on is null and not due.state -> 'class_ids' ? class_id::text`,
    [],
  );
  return notes;
}

/** A school must have a head, and the new one joined after the backup. */
async function keepHead(tx: Tx, { accountId, schoolId, role }: Change): Promise<string> {
  const [head] = await tx.query(
    `update account set suspended_at = case when $3 then $4 else suspended_at end where id = $1
     returning email, (select name from school where id = $2) as school`,
    [accountId, schoolId, role === null, tx.now],
  );
  const state = role
    ? 'is its head again'
    : 'had been removed, and is its head again but suspended';
  return `${head?.school ?? schoolId} was handed over to someone who is not in this backup. ${head?.email ?? accountId} ${state}.`;
}
