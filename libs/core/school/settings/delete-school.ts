import { School } from '#platform/entities/schools';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import { deleteAccounts } from '../../accounts/identity/remove-account.js';
import { HAS_ANOTHER_ROLE } from '../../messages/delivery/other-roles.js';
import { undoReferralsTo } from '../referrals/undo-referrals.js';

/** SQL, of school `s`: it holds no child's attendance, sightings or exam marks. */
export const HOLDS_NO_MARKS = `not exists (select from student p where p.school_id = s.id and (
  exists (select from mark where student_id = p.id) or exists (select from score where student_id = p.id)
  or exists (select from sighting where student_id = p.id)))`;

/** The accounts of its staff go with it, but for those that have another role. */
export async function deleteSchoolAndStaff(tx: Tx, schoolId: string): Promise<void> {
  // Locked first, so that the next statement sees a role that one of them is gaining just now.
  await tx.query(
    `select from account where id in (select account_id from staff where school_id = $1)
     order by id for update`,
    [schoolId],
  );
  const onlyHere = await tx.query(
    `select id from staff join account a on a.id = account_id
     where school_id = $1 and not ${HAS_ANOTHER_ROLE}`,
    [schoolId],
  );
  await deleteAccounts(
    tx,
    onlyHere.map(({ id }) => id),
  );
  await undoReferralsTo(tx, schoolId);
  await deleteSchool(tx, schoolId);
  await writeJournal(tx, 'school', [schoolId], null);
}

/** Deletes a school and every row that it owns. Accounts stay. */
export async function deleteSchool(tx: Tx, schoolId: string): Promise<void> {
  // From the catalogue, so that a table added later is not forgotten.
  const tables = await tx.query(
    `select quote_ident(table_name) as "name!"
     from information_schema.columns join information_schema.tables using (table_schema, table_name)
     where table_schema = current_schema and column_name = 'school_id' and table_type = 'BASE TABLE'`,
    [],
  );
  // In one statement, since foreign keys are checked only at its end.
  const deletions = tables.map(
    ({ name }, index) => `emptied${index} as (delete from ${name} where school_id = $1)`,
  );
  await tx.queryUnchecked(`with ${deletions.join(', ')} delete from school where id = $1`, [
    schoolId,
  ]);
}

/** Foreign keys refuse this for a school that has records. */
export async function deleteEmptySchool({ em }: Tx, schoolId: string): Promise<void> {
  await em.nativeDelete(School, schoolId);
}
