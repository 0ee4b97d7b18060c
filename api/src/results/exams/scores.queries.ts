import type { GridRow } from '#contracts/results/exams';
import type { Page, PageQuery } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { Exam } from '#platform/entities/exams';
import { onlyRow } from '#platform/run-statement';
import type { Sql } from '#platform/sql';
import { IS_COUNTED } from '#core/results/report-cards/counted-sql';
import { SCORE } from '#core/results/exams/score-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import type { Caller } from '../../http/caller.js';
import { slicePage } from '../../http/paging.js';
import { BY_ROLL_NUMBER } from '../../school/roster/roster-sql.js';
import { findExam } from './find-exam.js';

export function readGrid(sql: Sql, exam: Exam): Promise<GridRow[]> {
  return sql.query(
    `select p.student_id, student.name, e.roll_no, student.admission_no,
       ${SCORE} as score
     from exam_pupil p
     join student on student.id = p.student_id
     left join enrolment e on e.student_id = p.student_id and e.class_id = $2
       and ${enrolledOn('e', '$3::date')}
     left join score on score.exam_id = p.exam_id and score.student_id = p.student_id
     where p.exam_id = $1
     order by ${BY_ROLL_NUMBER}`,
    [exam.id, exam.classId, exam.date],
  );
}

/** The pupils for whom something is entered. */
export async function readEntered(sql: Sql, exam: Exam): Promise<GridRow[]> {
  return (await readGrid(sql, exam)).filter(({ score }) => score !== null);
}

export async function listScores(
  sql: Sql,
  caller: Caller,
  id: string,
  query: PageQuery,
): Promise<Page<GridRow>> {
  const rows = await readGrid(sql, await findExam(sql, caller, id));
  return slicePage(query, rows, ({ rollNo, name, studentId }) => [
    rollNo === null,
    rollNo?.length ?? 0,
    rollNo ?? '',
    name,
    studentId,
  ]);
}

export async function readSummary(
  sql: Sql,
  caller: Caller,
  id: string,
): Promise<Reply<'GET /exams/:id/summary'>> {
  await findExam(sql, caller, id);
  const summary = await sql.query(
    `select count(marks)::int as count, avg(marks)::float8 as average, max(marks)::float8 as top
     from score where exam_id = $1 and ${IS_COUNTED}`,
    [id],
  );
  return onlyRow(summary);
}
