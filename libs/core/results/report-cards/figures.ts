import { FEWEST_PUPILS } from '#domain/results/results';
import type { School } from '#platform/entities/schools';
import type { Row, Sql } from '#platform/sql';
import { IS_COUNTED } from './counted-sql.js';
import { yearOn } from '../../school/calendar/years.js';

/** Percentages with one decimal. Null where there is none, or it is hidden. */
type Figures = Omit<Row<typeof FIGURES>, 'id'>;

const NONE: Figures = {
  classAverage: null,
  /** The class topper, published or not. */
  highest: null,
  classTopper: null,
  cityTopper: null,
  stateTopper: null,
};

const IS_MARKED = `marks is not null and ${IS_COUNTED}` as const;

/** SQL: whether the reader may see a figure drawn from these exams. One full exam settles it. */
const mayShow = <ExamIds extends string>(examIds: ExamIds) =>
  `($4
    or exists (
      select from unnest(${examIds}) as one (id)
      where exists (select from score where exam_id = one.id and ${IS_MARKED} offset $5::int - 1))
    or (select count(distinct student_id) from score where exam_id = any(${examIds}) and ${IS_MARKED}) >= $5)` as const;

/** Exams compete when they have the same subject, grade, name, term and academic year. */
const FIGURES = `
  with paper as (
    select exam.id, max_marks, published_at, grade, lower(subject.name) as subject,
      lower(exam.name) as name, lower(term) as term,
      ${yearOn('exam.date')} as year
    from exam join class on class.id = class_id join subject on subject.id = subject_id
    join school on school.id = exam.school_id
    where exam.id = any($1)
  ), peer as materialized (
    select s.id, s.year_start_month, lower(s.city) = lower(own.city) as in_city
    from school own join school s on lower(s.state) = lower(own.state)
    where own.id = $2 and ($4 or lower(s.city) = lower(own.city))
      and (s.id = own.id
        or ($3 and s.shares_results and s.approved_at is not null and s.is_demo = own.is_demo))
  ), rival as materialized (
    select contest.*, exam.id, school.in_city,
      (select marks from score where exam_id = exam.id and ${IS_MARKED} order by marks desc limit 1)
        * 100 / exam.max_marks as top
    from (select distinct grade, subject, name, term, year from paper) as contest
    cross join peer school
    join subject on subject.school_id = school.id and lower(subject.name) = contest.subject
    join exam on exam.subject_id = subject.id and lower(exam.term) = contest.term
      and lower(exam.name) = contest.name and exam.published_at is not null
      and exam.date >= make_date(contest.year, 1, 1) and exam.date < make_date(contest.year + 2, 1, 1)
      and ${yearOn('exam.date')} = contest.year
    join class on class.id = exam.class_id and class.grade = contest.grade
  ), beyond as (
    select grade, subject, name, term, year, max(top) as state_top,
      max(top) filter (where in_city) as city_top, array_agg(id) filter (where in_city) as city_exams
    from rival group by grade, subject, name, term, year
  )
  select paper.id,
    case when $4 or own.pupils >= $5 then round(own.sum * 100 / (own.pupils * max_marks), 1)::float8 end
      as class_average,
    case when $4 then own.top end as highest,
    case when published_at is not null and ($4 or own.pupils >= $5) then own.top end as class_topper,
    case when $3 and ${mayShow('city_exams')} then round(city_top, 1)::float8 end as city_topper,
    case when $3 and $4 then round(state_top, 1)::float8 end as state_topper
  from paper
  left join beyond using (grade, subject, name, term, year),
  lateral (
    select nullif(count(marks), 0) as pupils, sum(marks), round(max(marks) * 100 / max_marks, 1)::float8 as top
    from score where exam_id = paper.id and ${IS_MARKED}) as own` as const;

/**
 * The figures of some of one school's exams. Nothing is stored, so nothing can lag behind a
 * publication, a correction or a school's choice to stay out.
 */
export async function readFigures(
  sql: Sql,
  school: Pick<School, 'id' | 'sharesResults'>,
  examIds: string[],
  reader: 'parent' | 'school',
): Promise<(examId: string) => Figures> {
  const rows = await sql.query(FIGURES, [
    examIds,
    school.id,
    school.sharesResults,
    reader === 'school',
    FEWEST_PUPILS,
  ]);
  const found = new Map(rows.map(({ id, ...figures }) => [id, figures]));
  return (examId) => found.get(examId) ?? NONE;
}
