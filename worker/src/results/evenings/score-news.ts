import type { Row, Sql, Tx } from '#platform/sql';
import { IS_COUNTED } from '#core/results/report-cards/counted-sql';
import { SCORE, scoreColumns } from '#core/results/exams/score-sql';

/**
 * Published scores that differ from what the last update gave, for pupils who have a linked parent.
 * A score that was never told is news for a fortnight, so that a new parent is not sent the year.
 */
const NEWS = `select exam.id as exam_id, exam.class_id, exam.name as exam, subject.name as subject,
     exam.max_marks::float8, pair.student_id as "student_id!", pair.score, pair.changed
   from exam join subject on subject.id = exam.subject_id,
   lateral (
     select student_id, ${SCORE} as score, told.exam_id is not null as changed
     from (select * from score where exam_id = exam.id) as score
     full join (select * from told_score where exam_id = exam.id) as told using (student_id)
     where case when told.exam_id is null
       then greatest(exam.published_at, score.entered_at) > $2::timestamptz - interval '14 days'
       else score.exam_id is null
         or (score.marks, score.exempt, exam.max_marks) is distinct from (told.marks, told.exempt, told.max_marks) end
       and (score.exam_id is null or ${IS_COUNTED})) as pair
   where exam.school_id = $1 and exam.published_at > $2::timestamptz - interval '1 year'
     and ($3::uuid[] is null or (pair.student_id = any($3)
       and exam.class_id in (select class_id from enrolment where student_id = any($3))))
     and exists (select from guardian_link where student_id = pair.student_id and status = 'active')
   order by exam.date, subject.name` as const;
export type News = Row<typeof NEWS>;

export function readNews(
  sql: Sql,
  schoolId: string,
  studentIds: string[] | null = null,
): Promise<News[]> {
  return sql.query(NEWS, [schoolId, sql.now, studentIds]);
}

/** Stores the scores as they were read, so that a change made meanwhile is tomorrow's news. */
export async function recordTold(tx: Tx, schoolId: string, news: News[]): Promise<void> {
  await tx.query(
    `with news as (
       select * from jsonb_to_recordset($2)
         as news ("examId" uuid, "studentId" uuid, score text, "maxMarks" numeric)
     ), withdrawn as (
       delete from told_score using news
       where exam_id = "examId" and student_id = "studentId" and score is null
     )
     insert into told_score (school_id, exam_id, student_id, marks, exempt, max_marks)
     select $1, "examId", "studentId", ${scoreColumns('score')}, "maxMarks"
     from news where score is not null
     on conflict (exam_id, student_id) do update
       set marks = excluded.marks, exempt = excluded.exempt, max_marks = excluded.max_marks`,
    [schoolId, JSON.stringify(news)],
  );
}
