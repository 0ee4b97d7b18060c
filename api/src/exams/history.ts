import type { ScoreChange } from '#contracts/exams';
import type { Page, PageQuery } from '#contracts/fields';
import type { Score } from '#domain/scores';
import type { Exam } from '#platform/entities/exams';
import type { Sql, Tx } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { findPupil } from '../access/find-pupil.js';
import { mapPage, readPage } from '../http/paging.js';
import { findExam } from './find-exam.js';

/** A change without a pupil is one of the exam's maximum. */
export async function recordChanges(
  tx: Tx,
  caller: Caller,
  exam: Exam,
  changes: { studentId: string | null; from: Score; to: Score }[],
): Promise<void> {
  await tx.query(
    `insert into score_change (school_id, exam_id, student_id, old_value, new_value, changed_by, changed_at)
     select $1, $2, "studentId", "from", "to", $4, $5
     from jsonb_to_recordset($3) as change ("studentId" uuid, "from" jsonb, "to" jsonb)`,
    [exam.schoolId, exam.id, JSON.stringify(changes), caller.accountId, tx.now],
  );
}

export async function listExamChanges(
  sql: Sql,
  caller: Caller,
  id: string,
  query: PageQuery,
): Promise<Page<ScoreChange>> {
  await findExam(sql, caller, id);
  return listChanges(sql, 'c.exam_id = $1', id, query);
}

export async function listPupilChanges(
  sql: Sql,
  caller: Caller,
  id: string,
  query: PageQuery,
): Promise<Page<ScoreChange>> {
  await findPupil(sql, caller, id);
  return listChanges(
    sql,
    `c.student_id = $1
     or c.student_id is null and c.exam_id = any(array(select exam_id from score where student_id = $1))`,
    id,
    query,
  );
}

async function listChanges(
  sql: Sql,
  condition: string,
  id: string,
  query: PageQuery,
): Promise<Page<ScoreChange>> {
  const page = await readPage<Omit<ScoreChange, 'at'> & { at: Date }>(sql, query, {
    select: `c.id::text, c.exam_id, exam.name as exam, subject.name as subject, student.name as pupil,
      old_value as "from", new_value as "to", account.name as by, changed_at as at, time_zone`,
    from: `score_change c
      join school on school.id = c.school_id
      join exam on exam.id = c.exam_id
      join subject on subject.id = exam.subject_id
      left join student on student.id = c.student_id
      left join account on account.id = c.changed_by`,
    where: condition,
    key: ['-c.id'],
    values: [id],
  });
  return mapPage(page, (row) => ({ ...row, at: row.at.toISOString() }));
}
