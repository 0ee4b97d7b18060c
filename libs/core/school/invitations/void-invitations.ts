import { Invitation } from '#platform/entities/accounts';
import type { Sql } from '#platform/sql';

type Whose = { schoolId: string } | { studentId: string | string[] };

/**
 * Voids the invitations to a school's or a pupil's families. `email` narrows them to those mailed to
 * that address, or if it is null, to the printed slips.
 */
export async function voidFamilyInvitations(
  { em }: Sql,
  which: Whose & { email?: string | null },
): Promise<void> {
  await em.nativeDelete(Invitation, { ...which, role: null });
}
