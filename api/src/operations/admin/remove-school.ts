import { t } from '#domain/language';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import { deleteSchool } from '#core/operations/delete-school';
import type { Caller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { audit } from './audit.js';

/** SQL, of school `s`: it holds no child's attendance or exam marks. */
export const HOLDS_NO_MARKS = `not exists (select from student p where p.school_id = s.id and (
  exists (select from mark where student_id = p.id) or exists (select from score where student_id = p.id)))`;

/** SQL, of school `s` and its head's account `a`. */
export const IS_REMOVABLE = `(a.email_confirmed_at is null or s.rejected_at is not null) and ${HOLDS_NO_MARKS}`;

/** Frees its phone number, and its staff's addresses. */
export async function removeSchool(tx: Tx, admin: Caller, id: string): Promise<void> {
  const [school] = await tx.query(
    `select s.name, ${IS_REMOVABLE} as is_removable
     from school s join staff on staff.school_id = s.id and role = 'head'
     join account a on a.id = staff.account_id
     where s.id = $1 for update of s, a`,
    [id],
  );
  if (!school) throw notFound('School');
  if (!school.isRemovable) {
    throw new Problem(
      'in-use',
      t(
        'Only a school that is unconfirmed or rejected, and has no attendance or exam marks, can be removed',
      ),
    );
  }
  await deleteSchoolAndStaff(tx, id);
  await audit(tx, admin, 'Removed a school', school.name);
}

export async function deleteSchoolAndStaff(tx: Tx, id: string): Promise<void> {
  const staff = await tx.query(
    'delete from account where id in (select account_id from staff where school_id = $1) returning id',
    [id],
  );
  for (const account of staff) await writeJournal(tx, 'account', [account.id], null);
  // It earned its referrer no discount after all.
  await tx.query(
    'update referral set referred_school_id = null, joined_at = null where referred_school_id = $1',
    [id],
  );
  await deleteSchool(tx, id);
  await writeJournal(tx, 'school', [id], null);
}
