import type { Tx } from '#platform/sql';

/** What erasing needs to know of a pupil. */
export interface Erased {
  student: { id: string; name: string };
  school: { id: string; name: string };
  enrolments: { classId: string; firstDay: string; lastDay?: string | null }[];
  today: string;
}

/** SQL: message `m` has no `about`, being older than that column, or is about a link that has gone. */
const UNATTRIBUTED = `not exists (select from student where id = any(m.about))
  and not exists (select from guardian_link where id = any(m.about))`;

/** A PostgreSQL pattern for just that text. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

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
  { student, school }: Erased,
  linkIds: string[],
): Promise<string[]> {
  const values = [school.id, [student.id, ...linkIds], wordsOf(student.name)] as const;
  await tx.query(
    `delete from notification m
     where school_id = $1 and issue_id is null 
       and (about && $2 or strpos(path, $4) > 0 or text ~* $3 and ${UNATTRIBUTED})`,
    [...values, student.id],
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

/** The entry stays, as the record of what an admin did, without the pupil or the typed reason. */
export async function eraseFromAuditLog(tx: Tx, { student, school }: Erased): Promise<void> {
  await tx.query(
    `update admin_action a
     set subject = '—, ' || $3 || ', ' || right(subject, 10), action = regexp_replace(action, '\\(.*\\)$', '(—)')
     where coalesce(
       (select student_id = $1 from audited_pupil where action_id = a.id),
       starts_with(subject, $2 || ', ' || $3 || ', '))`,
    [student.id, student.name, school.name],
  );
}

/** Jobs for the pupil or their records go, parked ones too. Jobs for several go on without them. */
export async function eraseFromJobs(
  tx: Tx,
  { student, school }: Erased,
  recordIds: string[],
): Promise<void> {
  await tx.query(
    `delete from outbox where school_id = $1
       and coalesce(payload->>'studentId', payload->>'issueId', payload->>'deliveryId') = any($2)`,
    [school.id, [student.id, ...recordIds]],
  );
  await tx.query(
    `update outbox set payload = case job
       when 'announce' then jsonb_set(payload, '{stale}', '[{"key": "*"}]')
       else jsonb_set(payload, '{studentIds}', (payload->'studentIds') - $2::text) end
     where school_id = $1 and job in ('announce', 'daily-progress') and strpos(payload::text, $2) > 0`,
    [school.id, student.id],
  );
}
