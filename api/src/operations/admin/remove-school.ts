import { t } from '#domain/language';
import type { Tx } from '#platform/sql';
import { deleteSchoolAndStaff, HOLDS_NO_MARKS } from '#core/school/settings/delete-school';
import type { Caller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { audit } from './audit.js';

/** SQL, of school `s` and its head's account `a`. */
export const IS_REMOVABLE = `(a.email_confirmed_at is null or s.rejected_at is not null) and ${HOLDS_NO_MARKS}`;

/** Frees its phone number, and the addresses of those of its staff who have no other role. */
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
