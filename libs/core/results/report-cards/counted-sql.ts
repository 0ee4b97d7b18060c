import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { yearOn } from '../../school/calendar/years.js';

// A pupil who changed class may have a score for one paper in both classes. A class's figures take
// only the score that the pupil's card takes, so this must choose as `onceEach` does.

/** SQL: whether the pupil of `score` was in an exam's class on its date. */
const wasIn = <Exam extends string>(exam: Exam) =>
  `exists (
    select from enrolment where student_id = score.student_id and class_id = ${exam}.class_id
      and ${enrolledOn('enrolment', `${exam}.date`)})` as const;

/** SQL for a row that is greater for the score which counts. A card holds only published papers. */
const rankOf = <Score extends string, Exam extends string>(score: Score, exam: Exam) =>
  `(${exam}.published_at is not null, ${score}.marks is not null, ${wasIn(exam)},
    ${exam}.date, coalesce(${exam}.time::text, 'z'), ${exam}.created_at, ${exam}.id)` as const;

/** SQL: whether an exam's or an enrolment's class is of another grade than the class of `sat`. */
const inOtherGrade = <Row extends string>(row: Row) =>
  `(select grade from class where id = ${row}.class_id) <> (select grade from class where id = sat.class_id)` as const;

/** Nothing outranks the published marks of a pupil who has stayed in the class. It spares the search. */
const HAS_STAYED = `score.marks is not null and sat.published_at is not null and (
  select bool_or(e.class_id = sat.class_id and e.first_day <= sat.date)
    and bool_and(e.class_id = sat.class_id or ${inOtherGrade('e')})
  from enrolment e
  where e.student_id = score.student_id and coalesce(e.last_day, 'infinity') >= sat.date)` as const;

const IS_OUTRANKED = `exists (
  select from score other
  join exam again on again.id = other.exam_id
  join school on school.id = again.school_id
  where other.student_id = score.student_id and again.class_id <> sat.class_id
    and lower(again.name) = lower(sat.name) and lower(again.term) = lower(sat.term)
    and (select count(distinct lower(name)) from subject where id in (again.subject_id, sat.subject_id)) = 1
    and ${yearOn('again.date')} = ${yearOn('sat.date')}
    and not (${inOtherGrade('again')} and ${wasIn('again')} and ${wasIn('sat')})
    and ${rankOf('other', 'again')} > ${rankOf('score', 'sat')})` as const;

/** SQL: whether a row of `score` counts in its class's results. */
export const IS_COUNTED = `(
  select case when ${HAS_STAYED} then true else not ${IS_OUTRANKED} end
  from exam sat where sat.id = score.exam_id)` as const;
