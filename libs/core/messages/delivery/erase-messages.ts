import type { Tx } from '#platform/sql';
import { dashName, dashNameInJson, literal } from '#platform/upkeep';

/** SQL: message `m` has no `about`, being older than that column, or is about a link that has gone. */
const UNATTRIBUTED = `not exists (select from student where id = any(m.about))
  and not exists (select from guardian_link where id = any(m.about))`;

/** A PostgreSQL pattern for the name as whole words. */
function wordsOf(name: string): string {
  return `(^|[[:space:]])${literal(name)}($|[[:space:],:.])`;
}

/**
 * Deletes the messages about the pupil, and takes their line out of those that list several.
 * Only a message that cannot be attributed is matched by name. Gives the ids of the deleted.
 */
export async function eraseMessages(
  tx: Tx,
  schoolId: string,
  student: { id: string; name: string },
  linkIds: string[],
): Promise<string[]> {
  const values = [schoolId, [student.id, ...linkIds], wordsOf(student.name)] as const;
  await tx.query(
    `delete from notification m
     where school_id = $1 and issue_id is null
       and (about && $2 or strpos(path, $4) > 0 or text ~* $3 and ${UNATTRIBUTED})`,
    [...values, student.id],
  );
  // A circular's message names no pupil, and shows that a sibling's family was reached.
  await tx.query(
    `update delivery set about = array_remove(about, $2)
     where school_id = $1 and content ? 'circularId' and not content ? 'pupils'
       and $2 = any(about) and cardinality(about) > 1`,
    [schoolId, student.id],
  );
  const erased = await tx.query(
    `delete from delivery m
     where school_id = $1 and not content ? 'pupils' and case when issue_id is null
       then about && $2 or content->>'pupil' ~* $3 and ${UNATTRIBUTED}
       else issue_id in (select id from issue where student_id = any($2)) end
     returning id, address, coalesce(content->>'pupil', $4) as name`,
    [...values, student.name],
  );
  const lists = await tx.query(
    `with line as (
       select m.id, n, name, about[n] as student_id, coalesce(about[n] = any($2), name ~* $3) as goes
       from delivery m, jsonb_array_elements_text(content->'pupils') with ordinality as lines(name, n)
       where school_id = $1 and issue_id is null and content ? 'pupils'
     ), list as (
       select id, min(name) filter (where goes) as name,
         coalesce(jsonb_agg(name order by n) filter (where not goes), '[]') as pupils,
         array_agg(student_id order by n) filter (where not goes and student_id is not null) as about
       from line group by id having bool_or(goes))
     update delivery d set content = jsonb_set(content, '{pupils}', pupils), about = list.about
     from list where d.id = list.id returning d.id, address, name as "name!", pupils = '[]' as is_empty`,
    values,
  );
  const emptied = lists.filter(({ isEmpty }) => isEmpty).map(({ id }) => id);
  await tx.query('delete from delivery where id = any($1)', [emptied]);

  // The demo's inbox holds mail as it was sent.
  const sent = [...erased, ...lists];
  await tx.query(
    `delete from inbox_mail using unnest($1::text[], $2::text[]) as sent(address, name)
     where recipient = address and (subject ~ name or text ~ name or strpos(text, $3) > 0)`,
    [sent.map(({ address }) => address), sent.map(({ name }) => wordsOf(name)), student.id],
  );
  return [...erased.map(({ id }) => id), ...emptied];
}

/** Deletes the school's messages to those of the addresses that it no longer has. Gives their ids. */
export async function eraseCirculars(
  tx: Tx,
  schoolId: string,
  emails: string[],
): Promise<string[]> {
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
    [schoolId, emails],
  );
  return circulars.map(({ id }) => id);
}

export async function dashNameInMessages(tx: Tx, schoolId: string, pattern: string): Promise<void> {
  await tx.queryUnprepared(`update notification set ${dashName('text')} and school_id = $1`, [
    schoolId,
    pattern,
  ]);
  for (const path of [
    ['text'],
    ['why'],
    ['statement', 'reason'],
    ['statement', 'place'],
    ['evidence', 'place'],
    ['sighting', 'place'],
  ]) {
    await tx.queryUnprepared(
      `update delivery set ${dashNameInJson('content')} and school_id = $1`,
      [schoolId, pattern, path],
    );
  }
}
