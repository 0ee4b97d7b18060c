import { proofLacking } from '#domain/proofs';
import type { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/** A push for a role goes only to a device whose sign-in could open that role. */
export async function deviceMayRead(
  sql: Sql,
  { address, schoolId, side }: Delivery,
): Promise<boolean> {
  const [device] = await sql.query(
    `select s.proved_by, staff.role, exists (
       select from guardian_link l join student on student.id = l.student_id
       where l.account_id = s.account_id and l.status = 'active' and date_of_birth is not null) as has_birth_date
     from push_subscription p join session s on s.id = p.session_id
     left join staff on staff.account_id = s.account_id and staff.school_id = $2
     where p.id = $1`,
    [address, schoolId],
  );
  // The sender reports a subscription that has gone.
  if (!device) return true;
  const lacking = proofLacking(device.provedBy, side === 'school' ? device.role : 'parent');
  return lacking === null || (lacking === 'birth-date' && !device.hasBirthDate);
}
