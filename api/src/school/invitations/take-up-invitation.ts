import type { Invitation } from '#platform/entities/accounts';
import { SchoolClass, type Staff } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { rememberSchool } from '#core/accounts/identity/account';
import { setBusesOf } from '#core/school/buses/save-crew';
import { joinStaff } from '#core/school/staff/join-staff';

/** Puts someone on the staff, with those of the invitation's classes and buses that still exist. */
export async function takeUpInvitation(
  tx: Tx,
  member: Staff,
  { classIds, busIds }: Pick<Invitation, 'classIds' | 'busIds'>,
): Promise<void> {
  const { accountId, schoolId } = member;
  const remaining = await tx.em.find(SchoolClass, { id: classIds, schoolId });
  await joinStaff(
    tx,
    member,
    remaining.map(({ id }) => id),
  );
  await setBusesOf(tx, schoolId, accountId, busIds);
  await rememberSchool(tx, accountId, schoolId);
  announce(tx, schoolId, { stale: [{ key: 'school' }] });
}
