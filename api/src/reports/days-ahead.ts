import { daysOf, isWithin, isWorkingDay, type Span, type Week } from '#domain/calendar';
import type { Sql } from '#platform/sql';

/**
 * The days of a span that starts today on which each pupil is still expected: working days, while
 * enrolled, on which the class is open. Today is spent once marked, and a holiday mark takes its day.
 */
export async function readDaysAhead(
  sql: Sql,
  studentIds: string[],
  week: Week,
  span: Span,
): Promise<Map<string, string[]>> {
  const enrolments = await sql.query<Span & { studentId: string; classId: string; out: string[] }>(
    `select student_id, class_id, first_day as "from", coalesce(last_day, $3) as "to",
       array(
         select date::text from mark m
         where m.student_id = e.student_id and date >= $2 and side = 'school'
           and (date = $2 or status = 'holiday')) as out
     from enrolment e where student_id = any($1) and coalesce(last_day, 'infinity') >= $2
     order by first_day`,
    [studentIds, span.from, span.to],
  );
  const classIds = [...new Set(enrolments.map(({ classId }) => classId))];
  const closures = await sql.query<Span & { classId: string }>(
    `select class_id, first_day as "from", last_day as "to" from class_closure
     where class_id = any($1) and last_day >= $2`,
    [classIds, span.from],
  );
  const working = daysOf(span).filter((day) => isWorkingDay(week, day));
  const open = new Map(
    classIds.map((classId) => {
      const own = closures.filter((closure) => closure.classId === classId);
      return [classId, working.filter((day) => !own.some((closure) => isWithin(day, closure)))];
    }),
  );

  const ahead = new Map<string, string[]>();
  for (const { studentId, classId, out, ...enrolled } of enrolments) {
    const days = open.get(classId)?.filter((day) => isWithin(day, enrolled) && !out.includes(day));
    ahead.set(studentId, [...(ahead.get(studentId) ?? []), ...(days ?? [])]);
  }
  return ahead;
}
