import { daysOf, isWithin, type Span } from '#domain/school/calendar';
import type { DayAhead } from '#domain/attendance/forecast';
import type { Row, Sql } from '#platform/sql';
import { readClassHours } from '#core/school/shifts/class-hours';

/**
 * Each enrolment from $2 on, with the school's `marks` by date and the accepted leave `notes`.
 * On a `lifted` day the family says that the child comes after all.
 */
const ENROLMENTS = `select student_id, class_id, first_day as "from", coalesce(last_day, $3) as "to",
    (select coalesce(json_object_agg(date, status), '{}') from mark m
     where m.student_id = e.student_id and date >= $2 and side = 'school') as marks,
    (select coalesce(json_agg(json_build_object('from', n.first_day, 'to', n.last_day)), '[]')
     from leave_note n
     where n.student_id = e.student_id and n.last_day >= $2
       and accepted_at is not null and cancelled_at is null) as notes,
    array(
      select date::text from mark m
      where m.student_id = e.student_id and date >= $2 and side = 'parent'
        and status in ('present', 'half-day')) as lifted
  from enrolment e where student_id = any($1) and coalesce(last_day, 'infinity') >= $2
  order by first_day`;

/** The school's mark for the day outranks a note. */
function isOnLeave({ marks, notes, lifted }: Row<typeof ENROLMENTS>, day: string): boolean {
  const status = marks[day];
  if (!status && lifted.includes(day)) return false;
  return status
    ? status === 'leave' || status === 'absent'
    : notes.some((note) => isWithin(day, note));
}

/**
 * The days of a span that starts today on which each pupil will still be counted: working days, while
 * enrolled, on which the class is open. Today is spent once marked, and a holiday mark takes its day.
 */
export async function readDaysAhead(
  sql: Sql,
  studentIds: string[],
  span: Span,
): Promise<Map<string, DayAhead[]>> {
  const enrolments = await sql.query(ENROLMENTS, [studentIds, span.from, span.to]);
  const classIds = [...new Set(enrolments.map(({ classId }) => classId))];
  const closures = await sql.query(
    `select class_id, first_day as "from", last_day as "to" from class_closure
     where class_id = any($1) and last_day >= $2`,
    [classIds, span.from],
  );
  const hours = await readClassHours(sql, classIds);
  const dates = daysOf(span);
  const open = new Map(
    classIds.map((classId) => {
      const own = closures.filter((closure) => closure.classId === classId);
      const working = dates.filter((day) => hours.isWorking(classId, day));
      return [classId, working.filter((day) => !own.some((closure) => isWithin(day, closure)))];
    }),
  );

  const ahead = new Map<string, DayAhead[]>();
  for (const enrolled of enrolments) {
    const { studentId, classId, marks } = enrolled;
    const isOut = (day: string): boolean =>
      day === span.from ? day in marks : marks[day] === 'holiday';
    const days = (open.get(classId) ?? [])
      .filter((day) => isWithin(day, enrolled) && !isOut(day))
      .map((date) => ({ date, onLeave: isOnLeave(enrolled, date) }));
    ahead.set(studentId, [...(ahead.get(studentId) ?? []), ...days]);
  }
  return ahead;
}
