import type { Tx } from '#platform/sql';

/**
 * Erases those of the contacts that no pupil has any longer, with the school's circulars to them.
 * Gives the ids of those messages.
 */
export async function eraseContacts(tx: Tx, schoolId: string, ids: string[]): Promise<string[]> {
  // Locked first, so that the next statement sees a sibling who is being given one of them now.
  await tx.query('select from contact where id = any($1) order by id for update', [ids]);
  const gone = await tx.query(
    `delete from contact c where id = any($1)
       and not exists (select from student_contact where contact_id = c.id)
       and not exists (select from guardian_link where school_id = $2 and contact_id = c.id)
     returning email`,
    [ids, schoolId],
  );
  const circulars = await tx.query(
    `with address as (
       select unnest($2::text[])
       except select email from contact where school_id = $1
       except select email from account where id in (
         select account_id from staff where school_id = $1
         union select account_id from guardian_link where school_id = $1)
     ), inbox as (
       delete from inbox_mail where recipient in (select * from address)
         and starts_with(subject, (select name from school where id = $1)))
     delete from delivery
     where school_id = $1 and issue_id is null and address in (select * from address) returning id`,
    [schoolId, gone.flatMap(({ email }) => email ?? [])],
  );
  return circulars.map(({ id }) => id);
}
