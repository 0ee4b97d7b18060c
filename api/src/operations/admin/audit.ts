import type { AuditEntry } from '#contracts/operations/admin';
import type { Page, PageQuery } from '#contracts/fields';
import { AdminAction } from '#platform/entities/service';
import type { Sql } from '#platform/sql';
import { mapPage, readPage } from '../../http/paging.js';

/** Call it inside the action's transaction, so that neither is stored without the other. */
export async function audit(
  sql: Sql,
  admin: { email: string | null },
  action: string,
  subject: string,
  /** The pupil whom the subject names, so that erasing them can take the name out. */
  studentId?: string,
): Promise<void> {
  const id = await sql.em.insert(AdminAction, {
    at: sql.now,
    admin: admin.email ?? '',
    action,
    subject,
  });
  if (studentId) await sql.query('insert into audited_pupil values ($1, $2)', [id, studentId]);
}

/** The entry stays, as the record of what an admin did, without the pupil or the typed reason. */
export async function eraseFromAuditLog(
  sql: Sql,
  student: { id: string; name: string },
  schoolName: string,
): Promise<void> {
  await sql.query(
    `update admin_action a
     set subject = '—, ' || $3 || ', ' || right(subject, 10), action = regexp_replace(action, '\\(.*\\)$', '(—)')
     where coalesce(
       (select student_id = $1 from audited_pupil where action_id = a.id),
       starts_with(subject, $2 || ', ' || $3 || ', '))`,
    [student.id, student.name, schoolName],
  );
}

export async function listAudit(sql: Sql, query: PageQuery): Promise<Page<AuditEntry>> {
  const page = await readPage(
    sql,
    query,
    `select id, at, admin, action, subject,
       jsonb_build_array(-id) as sort_key
     from admin_action`,
    [],
  );
  return mapPage(page, (entry) => ({ ...entry, at: entry.at.toISOString() }));
}
