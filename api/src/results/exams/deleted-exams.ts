import type { DeletedExam, GridRow } from '#contracts/results/exams';
import type { Page, PageQuery } from '#contracts/fields';
import type { Exam } from '#platform/entities/exams';
import type { Sql, Tx } from '#platform/sql';
import { classNameOn } from '#core/school/roster/class-name-sql';
import type { Caller } from '../../http/caller.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { recordChanges } from './history.js';

/** Keeps what the exam was, each pupil's marks in it and its earlier changes, before it goes. */
export async function recordDeletion(
  tx: Tx,
  caller: Caller,
  exam: Exam,
  entered: GridRow[],
): Promise<void> {
  await recordChanges(
    tx,
    caller,
    exam,
    entered.map(({ studentId, score }) => ({
      studentId,
      detail: 'deleted',
      from: score,
      to: null,
    })),
  );
  await tx.query(
    `with kept as (
       insert into deleted_exam (id, school_id, class_name, subject, name, term, date, deleted_by, deleted_at)
       select exam.id, exam.school_id, ${classNameOn('exam.date')}, subject.name, exam.name, term, date, $2, $3
       from exam join class on class.id = class_id join subject on subject.id = subject_id
       where exam.id = $1)
     update score_change set exam_id = null, deleted_exam_id = $1 where exam_id = $1`,
    [exam.id, caller.accountId, tx.now],
  );
}

export async function listDeletedExams(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<DeletedExam>> {
  const page = await readPage(
    sql,
    query,
    `select d.id, class_name, subject, d.name, term, date, account.name as by, deleted_at as at,
       jsonb_build_array(${latestFirst('deleted_at')}, d.id) as sort_key
     from deleted_exam d left join account on account.id = deleted_by
     where d.school_id = $1`,
    [schoolId],
  );
  return mapPage(page, (row) => ({ ...row, at: row.at.toISOString() }));
}
