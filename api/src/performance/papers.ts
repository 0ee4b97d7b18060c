import type { Paper } from '#contracts/performance';
import type { Score } from '#domain/scores';
import type { Sql } from '#platform/sql';
import { SCORE } from '#core/results/score-sql';

/** SQL: a `Paper` from `exam`, `subject` and `school`. */
const PAPER = `exam.id as exam_id, exam.name as exam, exam.term, subject.name as subject, exam.date,
  extract(year from exam.date - make_interval(months => school.year_start_month - 1))::int as year,
  exam.max_marks::float8, exam.published_at is not null as published`;

type PupilResult = Paper & { studentId: string; score: Score };

/** Oldest first: each exam in which a pupil has a score, and each published one of their class. */
export function readPupilResults(sql: Sql, studentIds: string[]): Promise<PupilResult[]> {
  return sql.query(
    `select sat.student_id, ${PAPER}, ${SCORE} as score
     from (
       select student_id, exam_id from score where student_id = any($1)
       union
       select e.student_id, exam.id from enrolment e join exam using (class_id)
       where e.student_id = any($1) and published_at is not null
         and exam.date between e.first_day and coalesce(e.last_day, 'infinity')) as sat
     join exam on exam.id = sat.exam_id
     join subject on subject.id = exam.subject_id
     join school on school.id = exam.school_id
     left join score on score.exam_id = exam.id and score.student_id = sat.student_id
     order by exam.date, exam.time, exam.created_at, exam.id`,
    [studentIds],
  );
}

/** Latest first: the class's exams in which anything has been entered. */
export function readMarkedPapers(sql: Sql, classId: string): Promise<Paper[]> {
  return sql.query(
    `select ${PAPER} from exam
     join subject on subject.id = exam.subject_id
     join school on school.id = exam.school_id
     where exam.class_id = $1 and exists (select from score where exam_id = exam.id)
     order by exam.date desc, exam.time desc, exam.created_at desc, exam.id`,
    [classId],
  );
}

export function withoutPupil(result: PupilResult): Paper & { score: Score } {
  const { examId, exam, term, year, subject, date, maxMarks, published, score } = result;
  return { examId, exam, term, year, subject, date, maxMarks, published, score };
}
