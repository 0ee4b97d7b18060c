import type { ScoreChange } from '#contracts/results/exams';
import type { Page, PageQuery } from '#contracts/fields';
import type { Exam } from '#platform/entities/exams';
import type { Sql, Tx } from '#platform/sql';
import type { Caller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { mapPage, readPage } from '../../http/paging.js';
import { findExam } from './find-exam.js';

const OF_EXAM = 'c.exam_id = $1';
const OF_PUPIL = `c.student_id = $1
  or c.student_id is null and c.exam_id = any(array(select exam_id from score where student_id = $1))`;

interface Change extends Pick<ScoreChange, 'from' | 'to'> {
  studentId: string | null;
  /** Left out for a pupil's score and, where there is no pupil, for the exam's maximum. */
  detail?: Exclude<ScoreChange['what'], 'score' | 'maxMarks'>;
}

export async function recordChanges(
  tx: Tx,
  caller: Caller,
  exam: Exam,
  changes: Change[],
): Promise<void> {
  await tx.query(
    `insert into score_change (school_id, exam_id, student_id, detail, old_value, new_value, changed_by, changed_at)
     select $1, $2, "studentId", detail, "from", "to", $4, $5
     from jsonb_to_recordset($3) as change ("studentId" uuid, detail text, "from" jsonb, "to" jsonb)`,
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
  return listChanges(sql, OF_EXAM, id, query);
}

export async function listPupilChanges(
  sql: Sql,
  caller: Caller,
  id: string,
  query: PageQuery,
): Promise<Page<ScoreChange>> {
  await findPupil(sql, caller, id);
  return listChanges(sql, OF_PUPIL, id, query);
}

async function listChanges(
  sql: Sql,
  condition: typeof OF_EXAM | typeof OF_PUPIL,
  id: string,
  query: PageQuery,
): Promise<Page<ScoreChange>> {
  const page = await readPage(
    sql,
    query,
    `select c.id::text, coalesce(c.exam_id, gone.id) as "exam_id!", coalesce(exam.name, gone.name) as "exam!",
      coalesce(subject.name, gone.subject) as "subject!", student.name as pupil,
      coalesce(detail, case when c.student_id is null then 'maxMarks' else 'score' end) as what,
      old_value as "from", new_value as "to", account.name as by, changed_at as at, time_zone,
       jsonb_build_array(-c.id) as sort_key
     from score_change c
      join school on school.id = c.school_id
      left join exam on exam.id = c.exam_id
      left join subject on subject.id = exam.subject_id
      left join deleted_exam gone on gone.id = c.deleted_exam_id
      left join student on student.id = c.student_id
      left join account on account.id = c.changed_by
     where ${condition}`,
    [id],
  );
  return mapPage(page, (row) => ({ ...row, at: row.at.toISOString() }));
}
