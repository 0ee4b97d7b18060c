import type { Period, ReportCard, ReportCards } from '#contracts/results/report-cards';
import type { Span } from '#domain/school/calendar';
import { groupByName } from '#domain/results/results';
import { totalOf } from '#domain/exam-score';
import { onceEach } from '#domain/results/once-each';
import { ownSubjects } from '#domain/results/own-subjects';
import { spanOfTerm } from '#domain/results/terms';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { readGradeBands } from '#core/results/report-cards/grading';
import { readYears } from '#core/school/calendar/years';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { enrolledDuring, enrolledOn } from '#core/school/roster/enrolment-sql';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { findPupil, type Pupil } from '../../school/access/find-pupil.js';
import { BY_ROLL_NUMBER } from '../../school/roster/roster-sql.js';
import { readCardAttendance } from './card-attendance.js';
import { type PupilResult, readPupilResults, withoutPupil } from './papers.js';

type Heading = Omit<ReportCard, 'results' | 'total' | 'span' | 'attendance' | 'months'>;

/** It takes the card's last day as $3. */
const HEADINGS =
  `select student.id as student_id, student.name, admission_no, e.roll_no, date_of_birth,
    ${classNameOn('least($3::date, e.last_day)')} as class_name
  from enrolment e join student on student.id = e.student_id join class on class.id = e.class_id` as const;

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
        `${HEADINGS} where e.student_id = $1 and ${enrolledDuring('e', '$2', '$3')}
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
  const [first] = await sql.query(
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
           and ${enrolledOn('e', '$3')}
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
  const { name, address, city } = school;
  const { yearOf, spanOf, monthOf } = await readYears(sql, school);
  const thisYear = yearOf(today);
  const pastYears = Math.max(0, thisYear - yearOf(since));
  const year = period.year ?? thisYear;
  const { from, to } = spanOf(year);
  const span = { from, to: to < today ? to : today };

  const headings = await readHeadings(span);
  const ids = headings.map(({ studentId }) => studentId);
  const ofYear = (await readPupilResults(sql, ids)).filter((result) => result.year === year);
  const isOfTerm = ({ term }: PupilResult): boolean =>
    term.toLowerCase() === (period.term ?? term).toLowerCase();
  const leftOff = ofYear.filter((each) => isOfTerm(each) && !each.published && each.score !== null);
  const published = ofYear.filter((each) => each.published);

  const examsOf = Map.groupBy(ofYear, ({ studentId }) => studentId);
  const cards = headings.map((heading) => {
    const exams = examsOf.get(heading.studentId) ?? [];
    const results = ownSubjects(onceEach(exams.filter((each) => each.published && isOfTerm(each))));
    const days = period.term ? spanOfTerm(period.term, exams, from) : span;
    return {
      ...heading,
      results: results.map(withoutPupil),
      total: totalOf(results),
      span: days && days.from <= today ? { ...days, to: days.to < today ? days.to : today } : null,
    };
  });
  const attendanceOf = await readCardAttendance(sql, cards, sideOfCaller(caller));
  const lastDays = cards.flatMap((card) => card.span?.to ?? []);
  return {
    school: {
      name,
      address,
      city,
      yearStartMonth: monthOf(year),
      gradeBands: await readGradeBands(sql, school, year),
    },
    year,
    years: Array.from({ length: pastYears + 1 }, (_, back) => thisYear - back),
    terms: groupByName(published, ({ term }) => [term]).map(([{ term }]) => term),
    asOn: lastDays.sort().at(-1) ?? span.to,
    unpublished:
      sideOfCaller(caller) === 'school' ? new Set(leftOff.map(({ examId }) => examId)).size : 0,
    cards: cards.map((card) => ({ ...card, ...attendanceOf(card.studentId) })),
  };
}
