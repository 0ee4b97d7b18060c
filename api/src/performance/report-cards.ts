import type { Period, ReportCard, ReportCards } from '#contracts/performance';
import { academicYearOf, academicYearSpan } from '#domain/academic-year';
import type { Span } from '#domain/calendar';
import { DEFAULT_GRADE_BANDS } from '#domain/grade-bands';
import { addCounts, type StatusCounts, summarise } from '#domain/percentage';
import { groupByName } from '#domain/results';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { type Caller, sideOfCaller } from '../access/caller.js';
import { findClass } from '../access/find-class.js';
import { findPupil, type Pupil } from '../access/find-pupil.js';
import { BY_ROLL_NUMBER } from '../roster/roster-sql.js';
import { readPupilResults, withoutPupil } from './papers.js';

type Heading = Omit<ReportCard, 'results' | 'attendance' | 'months'>;

const HEADINGS = `select student.id as student_id, student.name, admission_no, e.roll_no, date_of_birth,
    grade || '-' || section as class_name
  from enrolment e join student on student.id = e.student_id join class on class.id = e.class_id`;

interface Scope {
  school: Pupil['school'];
  today: string;
  /** When the pupil, or the class's first pupil, was first enrolled. */
  since: string;
  readHeadings: (span: Span) => Promise<Heading[]>;
}

export async function readPupilCard(
  sql: Sql,
  caller: Caller,
  studentId: string,
  period: Period,
): Promise<ReportCards> {
  const { school, today, enrolments } = await findPupil(sql, caller, studentId);
  const lastDay = enrolments.at(-1)?.lastDay ?? today;
  return readCards(sql, caller, period, {
    school,
    // The card of a pupil who has left stands as on their last day.
    today: lastDay < today ? lastDay : today,
    since: enrolments[0]?.firstDay ?? today,
    readHeadings: ({ from, to }) =>
      sql.query(
        `${HEADINGS} where e.student_id = $1 and first_day <= $3 and coalesce(last_day, 'infinity') >= $2
         order by first_day desc limit 1`,
        [studentId, from, to],
      ),
  });
}

export async function readClassCards(
  sql: Sql,
  caller: Caller,
  classId: string,
  period: Period,
): Promise<ReportCards> {
  const { schoolId, today } = await findClass(sql, caller, classId);
  const [first] = await sql.query<{ day: string | null }>(
    'select min(first_day) as day from enrolment where class_id = $1',
    [classId],
  );
  return readCards(sql, caller, period, {
    school: await sql.em.findOneOrFail(School, schoolId),
    today,
    since: first?.day ?? today,
    readHeadings: ({ from, to }) =>
      sql.query(
        `${HEADINGS} where e.class_id = $1 and $2::date <= $3
           and $3 between first_day and coalesce(last_day, 'infinity')
         order by ${BY_ROLL_NUMBER}`,
        [classId, from, to],
      ),
  });
}

async function readCards(
  sql: Sql,
  caller: Caller,
  period: Period,
  { school, today, since, readHeadings }: Scope,
): Promise<ReportCards> {
  const { name, address, city, yearStartMonth } = school;
  const thisYear = academicYearOf(today, yearStartMonth);
  const pastYears = Math.max(0, thisYear - academicYearOf(since, yearStartMonth));
  const year = period.year ?? thisYear;
  const { from, to } = academicYearSpan(year, yearStartMonth);
  const span = { from, to: to < today ? to : today };

  const headings = await readHeadings(span);
  const ids = headings.map(({ studentId }) => studentId);
  const months = await readMonths(sql, ids, span);
  const ofYear = (await readPupilResults(sql, ids)).filter((result) => result.year === year);
  const ofTerm = ofYear.filter(
    ({ term }) => term.toLowerCase() === (period.term ?? term).toLowerCase(),
  );
  const leftOff = new Set(ofTerm.filter((each) => !each.published).map((each) => each.examId));
  const published = ofYear.filter((each) => each.published);
  const gradeBands = school.gradeBands ?? DEFAULT_GRADE_BANDS;
  return {
    school: { name, address, city, yearStartMonth, gradeBands },
    year,
    years: Array.from({ length: pastYears + 1 }, (_, back) => thisYear - back),
    terms: groupByName(published, ({ term }) => [term]).map(([{ term }]) => term),
    asOn: span.to,
    unpublished: sideOfCaller(caller) === 'school' ? leftOff.size : 0,
    cards: headings.map((heading) => {
      const own = months.filter(({ studentId }) => studentId === heading.studentId);
      return {
        ...heading,
        results: ofTerm
          .filter((each) => each.published && each.studentId === heading.studentId)
          .map(withoutPupil),
        attendance: summarise(addCounts(own.map(({ counts }) => counts))),
        months: own
          .map(({ month, counts }) => ({ month, ...summarise(counts) }))
          .filter(({ days }) => days > 0),
      };
    }),
  };
}

function readMonths(
  sql: Sql,
  studentIds: string[],
  { from, to }: Span,
): Promise<{ studentId: string; month: string; counts: StatusCounts }[]> {
  return sql.query(
    `select student_id, month, jsonb_object_agg(status, count) as counts
     from (
       select student_id, to_char(date, 'YYYY-MM') as month, status, count(*)
       from counted_mark where student_id = any($1) and date between $2 and $3 group by 1, 2, 3) as counted
     group by student_id, month order by month`,
    [studentIds, from, to],
  );
}
