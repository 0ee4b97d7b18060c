import type { Tx } from '#platform/sql';
import { due, statement } from '#platform/upkeep';

export const reapplyEndedLinks = statement(
  `update guardian_link l set status = case l.status when 'active' then 'ended' else 'declined' end,
     decided_at = (due.state ->> 'decided_at')::timestamptz
   from ${due('guardian_link')}
   where key = journal_key(l.id) and l.status in ('pending', 'active') and due.state ->> 'status' in ('declined', 'ended')`,
);

export const reapplyContactDetails = statement(
  `update contact set email = due.state ->> 'email', phone = due.state ->> 'phone'
   from ${due('contact')} where key = journal_key(contact.id) and due.state is not null`,
);

/** A contact through which a parent is still linked stays: the backup lacks the one that replaced it. */
export const reapplyPupilContacts = statement(
  `update student_contact sc set removed_at = (due.state ->> 'removed_at')::timestamptz, kind = due.state ->> 'kind'
   from ${due('student_contact')}
   where key = journal_key(sc.student_id, sc.contact_id) and not exists (
     select from guardian_link
     where (student_id, contact_id) = (sc.student_id, sc.contact_id) and status = 'active')`,
);

export const eraseLinks = statement('delete from guardian_link where id = any($1)');

/** Erases those of the contacts that no pupil has any longer. Gives their email addresses. */
export async function eraseUnusedContacts(
  tx: Tx,
  schoolId: string,
  ids: string[],
): Promise<string[]> {
  // Locked first, so that the next statement sees a sibling who is being given one of them now.
  await tx.query('select from contact where id = any($1) order by id for update', [ids]);
  const gone = await tx.query(
    `delete from contact c where id = any($1)
       and not exists (select from student_contact where contact_id = c.id)
       and not exists (select from guardian_link where school_id = $2 and contact_id = c.id)
     returning email`,
    [ids, schoolId],
  );
  return gone.flatMap(({ email }) => email ?? []);
}
