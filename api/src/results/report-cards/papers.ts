import type { Paper } from '#contracts/results/report-cards';
import type { Score } from '#domain/exam-score';
import type { Row, Sql } from '#platform/sql';
import { SCORE } from '#core/results/exams/score-sql';
import { yearOn } from '#core/school/calendar/years';
import { enrolledOn } from '#core/school/roster/enrolment-sql';

const YEAR = yearOn('exam.date');

/** SQL: a `Paper` from `exam`, `subject` and `school`. */
const PAPER = `exam.id as exam_id, exam.name as exam, exam.term, subject.name as subject, exam.date,
  ${YEAR} as year, exam.max_marks::float8, exam.published_at is not null as published,
  not exists (
    select from past_grading kept
    where kept.school_id = school.id and kept.last_year >= ${YEAR} and not absent_is_zero) as absent_is_zero` as const;

/**
 * Oldest first: each exam in which a pupil has a score, and each of their class, published or not.
 * `enrolled` says whether the pupil was in the exam's class on its date.
 */
const PUPIL_RESULTS =
  `select sat.student_id, ${PAPER}, ${SCORE} as score, exam.class_id, class.grade, sat.enrolled
   from (
     select student_id, exam_id, bool_or(enrolled) as enrolled from (
       select student_id, exam_id, false as enrolled from score where student_id = any($1)
       union all
       select e.student_id, exam.id, true from enrolment e join exam using (class_id)
       where e.student_id = any($1)
         and ${enrolledOn('e', 'exam.date')}) as either
     group by student_id, exam_id) as sat
   join exam on exam.id = sat.exam_id
   join class on class.id = exam.class_id
   join subject on subject.id = exam.subject_id
   join school on school.id = exam.school_id
   left join score on score.exam_id = exam.id and score.student_id = sat.student_id
   order by exam.date, exam.time, exam.created_at, exam.id` as const;
export type PupilResult = Row<typeof PUPIL_RESULTS>;

export function readPupilResults(sql: Sql, studentIds: string[]): Promise<PupilResult[]> {
  return sql.query(PUPIL_RESULTS, [studentIds]);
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
  const { studentId, classId, grade, enrolled, ...paper } = result;
  return paper;
}
