import type { Sql } from '#platform/sql';

const TRIES = 3;

/** What the bearer of a slip says, to be compared with the school's records. */
export interface SecondFact {
  phone?: string | null;
  dateOfBirth?: string;
}

/**
 * Anyone may find a slip, so it vouches only for someone who also knows a guardian's mobile or the
 * child's date of birth. One statement checks and counts, so guesses made at once gain nothing.
 */
export async function slipVouches(
  sql: Sql,
  invitationId: string,
  { phone, dateOfBirth }: SecondFact,
): Promise<boolean> {
  const [slip] = await sql.query(
    `update invitation i set wrong_tries = wrong_tries + (not fits)::int
     from student, lateral (
       select coalesce(date_of_birth = $3, false) or exists (
         select from student_contact sc join contact c on c.id = sc.contact_id
         where sc.student_id = student.id and sc.kind = 'guardian' and sc.removed_at is null
           and c.phone = $2) as fits) fact
     where i.id = $1 and student.id = i.student_id and wrong_tries < $4
     returning fits`,
    [invitationId, phone, dateOfBirth, TRIES],
  );
  return slip?.fits ?? false;
}
