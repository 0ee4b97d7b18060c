import type { WarningView } from '#contracts/attendance/reports';
import { summarise } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';

/** Each pupil's warnings, newest first. Whom one reached is read from its deliveries, while they last. */
export async function readWarnings(
  sql: Sql,
  studentIds: string[],
): Promise<Map<string, WarningView[]>> {
  const rows = await sql.query(
    `select id, student_id, sent_by, sent_at, as_on, counts, threshold, grounds, text,
       (select case when w.was_sent or bool_or(state = 'sent') then 'sent'
            when bool_or(state = 'queued') then 'sending'
            when w.in_app then 'in-app' else 'nobody' end
        from delivery where content ->> 'warningId' = w.id::text) as reach
     from attendance_warning w where student_id = any($1) order by position desc`,
    [studentIds],
  );
  const warnings = new Map<string, WarningView[]>();
  for (const { studentId, sentAt, counts, ...row } of rows) {
    const warning = { ...row, sentAt: sentAt.toISOString(), year: summarise(counts) };
    warnings.set(studentId, [...(warnings.get(studentId) ?? []), warning]);
  }
  return warnings;
}
