import type { MonthlyRegister, RegisterTotals } from '#contracts/attendance/reports';
import { daysOf, isWithin, type Span, spanOfMonth } from '#domain/school/calendar';
import { addDays } from '#domain/days';
import type { Status, StatusCounts } from '#domain/marks';
import { type RegisterCell } from '#domain/attendance/monthly-register';
import { addCounts, countStatuses, summarise } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import { readClassHours } from '#core/school/shifts/class-hours';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { readCounts } from './counts.queries.js';
import { type Member, readClassName, readClosures, readMembers } from './register.queries.js';

interface Tally {
  here: StatusCounts;
  before: StatusCounts;
}

export async function readMonthlyRegister(
  sql: Sql,
  caller: StaffCaller,
  classId: string,
  chosen?: string,
): Promise<MonthlyRegister> {
  const { schoolId } = await findClass(sql, caller, classId);
  const { school, today } = await readSchoolDay(sql, schoolId);
  const month = chosen ?? today.slice(0, 7);
  const span = spanOfMonth(month);
  const dates = daysOf(span);
  const members = await readMembers(sql, classId, span);
  const closures = await readClosures(sql, classId, span);
  const hours = await readClassHours(sql, [classId]);
  const earlier = await readCounts(
    sql,
    members.map(({ studentId }) => studentId),
    {
      from: (await readYears(sql, school)).spanOn(span.from).from,
      to: span.from > today ? today : addDays(span.from, -1),
    },
    'statistics',
  );

  const isClosed = (date: string): boolean => closures.some((closure) => isWithin(date, closure));
  const counted = ({ marks }: Member, date: string): Status[] => {
    const status = marks[date];
    return status && date <= today ? [status] : [];
  };
  const cellOf = (member: Member, date: string): RegisterCell | null => {
    if (!isIn(member, date)) return 'not-enrolled';
    return isClosed(date) ? 'closed' : (member.marks[date] ?? null);
  };

  const lines = members.map((member) => {
    const own = dates.filter((date) => isIn(member, date));
    // Days spent in another class are brought forward, so that the total is the pupil's own figure.
    const elsewhere = dates.filter((date) => !isIn(member, date) && date < (own.at(-1) ?? date));
    const count = (days: string[]): StatusCounts =>
      countStatuses(days.flatMap((date) => counted(member, date)));
    const before = addCounts([earlier.get(member.studentId) ?? {}, count(elsewhere)]);
    return { member, here: count(own), before };
  });

  return {
    className: await readClassName(sql, classId, span.to),
    month,
    threshold: school.attendanceThreshold,
    closures,
    days: dates.map((date) => {
      const enrolled = members.filter((member) => isIn(member, date));
      return {
        date,
        workingDay: hours.isWorking(classId, date),
        closed: isClosed(date),
        enrolled: enrolled.length,
        ...summarise(countStatuses(enrolled.flatMap((member) => counted(member, date)))),
      };
    }),
    items: lines.map((line) => {
      const { studentId, name, rollNo, admissionNo } = line.member;
      return {
        ...{ studentId, name, rollNo, admissionNo },
        ...movesOf(line.member, span),
        cells: dates.map((date) => cellOf(line.member, date)),
        ...totalsOf([line]),
      };
    }),
    totals: totalsOf(lines),
  };
}

function isIn({ spans }: Member, date: string): boolean {
  return spans.some((span) => isWithin(date, span));
}

function movesOf({ spans }: Member, month: Span): Record<'joinedOn' | 'leftOn', string | null> {
  const [first, last] = [spans[0]?.from ?? month.from, spans.at(-1)?.to ?? month.to];
  return { joinedOn: first > month.from ? first : null, leftOn: last < month.to ? last : null };
}

function totalsOf(lines: Tally[]): RegisterTotals {
  const [here, before] = [lines.map((line) => line.here), lines.map((line) => line.before)];
  return {
    thisMonth: summarise(addCounts(here)),
    broughtForward: summarise(addCounts(before)),
    total: summarise(addCounts([...here, ...before])),
  };
}
