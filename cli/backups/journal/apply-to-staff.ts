import { Account } from '#platform/entities/accounts';
import { School, Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { due } from '#platform/upkeep';
import { setSuspension } from '#core/accounts/identity/account';
import { reapplyLostBuses } from '#core/school/buses/upkeep';
import { reapplyLostClasses, reapplyRemoval, reapplyRole } from '#core/school/staff/upkeep';

/** Applies removals, changes of role and lost classes and buses. Gives notes for the operator. */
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
  // Someone who was removed has no role.
  for (const { accountId, schoolId, was, role } of changes) {
    const hasHeir = changes.some((each) => each.schoolId === schoolId && each.role === 'head');
    if (was === 'head' && !hasHeir) notes.push(await keepHead(tx, accountId, schoolId, !role));
    else
      await (role
        ? reapplyRole(tx, accountId, schoolId, role)
        : reapplyRemoval(tx, accountId, schoolId));
  }
  await reapplyLostClasses(tx);
  await reapplyLostBuses(tx);
  return notes;
}

/** A school must have a head, and the new one joined after the backup. */
async function keepHead(
  tx: Tx,
  accountId: string,
  schoolId: string,
  wasRemoved: boolean,
): Promise<string> {
  const head = await tx.em.findOneOrFail(Account, accountId, { refresh: true });
  const school = await tx.em.findOneOrFail(School, schoolId);
  if (wasRemoved) await setSuspension(tx, head, true);
  const state = wasRemoved
    ? 'had been removed, and is its head again but suspended'
    : 'is its head again';
  const hasMore = head.userType === 'parent' || (await tx.em.count(Staff, { accountId })) > 1;
  const cost = wasRemoved && hasMore ? ' That shuts their other roles too.' : '';
  return `${school.name} was handed over to someone who is not in this backup. ${head.email ?? head.name} ${state}.${cost}`;
}
