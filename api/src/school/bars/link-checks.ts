import type { Caution } from '#contracts/school/families';
import { hasBarredAddress, isBarredPerson } from '#domain/school/bars';
import type { Account } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { readBars } from '#core/school/bars/read-bars';
import { holdOffBars } from '#core/school/bars/shut-out-barred';

type Asker = Pick<Account, 'id' | 'name' | 'email' | 'phone' | 'mobile' | 'unproven'>;

/** What the office must know before it links this account to the pupil, if anything. */
export async function cautionFor(
  sql: Sql,
  parent: Asker,
  studentId: string,
): Promise<Caution | null> {
  const bars = await readBars(sql, [studentId]);
  const { id, email, mobile } = parent;
  if (
    bars.some(
      (bar) => bar.accountIds.includes(id) || hasBarredAddress(bar, { email, phone: mobile }),
    )
  )
    return 'barred';
  const [facts] = await sql.query(
    `select exists (select from pupil_safety where student_id = $1 and custody_note is not null) as has_note,
       exists (
         select from reachable_contact where student_id = $1 and kind = 'guardian'
           and (address = $2 or roster_phone = $3)) as is_listed`,
    [studentId, parent.unproven ? null : email, mobile],
  );
  // The other parent's account may well hold the family's number.
  const isOtherGuardian = facts?.isListed;
  const isLike = bars.some((bar) => hasBarredAddress(bar, parent) || isBarredPerson(bar, parent));
  if (isLike && !isOtherGuardian) return 'barred';
  if (bars.length > 0) return 'has-bar';
  return facts?.hasNote ? 'custody-note' : null;
}

/** The same, for whoever is about to make the link. No bar is added until the transaction ends. */
export async function lockCaution(
  tx: Tx,
  parent: Asker,
  studentId: string,
): Promise<Caution | null> {
  await holdOffBars(tx, studentId);
  return cautionFor(tx, parent, studentId);
}
