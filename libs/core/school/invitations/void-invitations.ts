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

/**
 * For someone who is taken off a pupil's contacts. The pupil's printed slips are voided too, since
 * a slip names nobody and that person may be holding one.
 */
export async function shutOut(sql: Sql, studentId: string, email?: string | null): Promise<void> {
  if (email) await voidFamilyInvitations(sql, { studentId, email });
  await voidFamilyInvitations(sql, { studentId, email: null });
}

/** Voids the invitation that was mailed to each address for that pupil. */
export async function voidMailedInvitations(
  sql: Sql,
  mailed: { studentId: string; email: string | null }[],
): Promise<void> {
  await sql.query(
    `delete from invitation i using jsonb_to_recordset($1) as r("studentId" uuid, email text)
     where i.student_id = r."studentId" and i.email = r.email`,
    [JSON.stringify(mailed)],
  );
}

/** Voids a school's invitations, but for those to staff in `ids` and, if asked, those to families. */
export async function keepInvitations(
  sql: Sql,
  schoolId: string,
  ids: string[],
  toFamilies: boolean,
): Promise<void> {
  await sql.query(
    `delete from invitation
     where school_id = $1 and case when role is null then not $3 else id <> all($2) end`,
    [schoolId, ids, toFamilies],
  );
}
