import type { Attendance, MarkEntry, PupilDay } from '#contracts/attendance/marks';
import { daysOf, isWithin } from '#domain/school/calendar';
import { marksDisagree } from '#domain/attendance/comparison';
import { asParentStatus, type Status, STATUSES } from '#domain/marks';
import { addCounts, countStatuses, summarise, type Summary } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';
import { closureOn } from '#core/school/calendar/closure-sql';
import { readYears } from '#core/school/calendar/years';
import { awaitsBus, isBeingChecked } from '#core/attendance/marks/mark-sql';
import { readClassHours } from '#core/school/shifts/class-hours';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { enrolmentOn, type Pupil } from '../../school/access/find-pupil.js';
import { dayOf, refuseCorrection, refuseMark } from './marks.policy.js';

interface SchoolMark {
  schoolStatus: Status | null;
  planned: boolean;
  checking: boolean;
  held: boolean;
  onTheWay: boolean;
}

/** A family does not read a mark that is in dispute or on hold, or an absence while the bus is on its way. */
function isKeptFrom(caller: Caller, { checking, held, onTheWay }: SchoolMark): boolean {
  return (checking || held || onTheWay) && caller.userType === 'parent';
}

/** Planned leave gives way to a closure. */
function shownTo(caller: Caller, mark: SchoolMark, closed: boolean): Status | null {
  if (isKeptFrom(caller, mark)) return null;
  return mark.planned && closed ? null : mark.schoolStatus;
}

export async function readAttendance(
  sql: Sql,
  caller: Caller,
  { student: { id: studentId }, school, today, enrolments }: Pupil,
  range: { from?: string; to?: string },
): Promise<Attendance> {
  const to = range.to ?? today;
  const from = range.from ?? (await readYears(sql, school)).spanOn(to).from;
  const through = to < today ? to : today;
  const days = await readMarks(sql, studentId, from, to);
  const kept = days.filter((day) => isKeptFrom(caller, day)).map(({ date }) => date);
  const counted = await sql.query(
    `select status from counted_mark
     where student_id = $1 and date between $2 and $3 and date <> all($4::date[])`,
    [studentId, from, through, kept],
  );
  const closures = await sql.query(
    `select distinct c.name, greatest(c.first_day, e.first_day) as "from", least(c.last_day, e.last_day) as "to"
     from enrolment e join class_closure c using (class_id)
     where e.student_id = $1 and greatest(c.first_day, e.first_day, $2) <= least(c.last_day, e.last_day, $3)
     order by 2`,
    [studentId, from, to],
  );
  const marked = new Set(days.filter((day) => day.schoolStatus).map((day) => day.date));
  const isClosed = (day: string): boolean => closures.some((closure) => isWithin(day, closure));
  const items = days.map((day) => ({
    date: day.date,
    parentStatus: asParentStatus(day.parentStatus),
    schoolStatus: shownTo(caller, day, isClosed(day.date)),
  }));
  const hours = await readClassHours(
    sql,
    enrolments.map(({ classId }) => classId),
  );
  const unmarked = daysOf({ from, to: through })
    .filter((day) => {
      const enrolment = enrolmentOn(enrolments, day);
      return enrolment && hours.isWorking(enrolment.classId, day);
    })
    .filter((day) => !marked.has(day) && !isClosed(day));
  return {
    items,
    closures,
    unmarked: unmarked.length,
    unmarkedDays: unmarked,
    summary: summarise(countStatuses(counted.map(({ status }) => status))),
  };
}

export async function isTodayKept(
  sql: Sql,
  caller: Caller,
  { student, today }: Pupil,
): Promise<boolean> {
  if (caller.userType !== 'parent') return false;
  const marks = await readMarks(sql, student.id, today, today);
  return marks.some((mark) => isKeptFrom(caller, mark));
}

/** The academic year so far. It leaves out today's mark while that is kept from the caller. */
export async function readYear(sql: Sql, caller: Caller, pupil: Pupil): Promise<Summary> {
  const { student, school, today } = pupil;
  if (await isTodayKept(sql, caller, pupil))
    return (await readAttendance(sql, caller, pupil, {})).summary;
  const { from } = (await readYears(sql, school)).spanOn(today);
  const months = await sql.query(
    'select counts from student_month_stat where student_id = $1 and month between $2 and $3',
    [student.id, from, today],
  );
  return summarise(addCounts(months.map(({ counts }) => counts)));
}

/** Every value that either side's mark has had, oldest first, for pupil $1 on day $2. */
const HISTORY = `
  select coalesce(json_agg(entry), '[]') as history from (
    select side, action, status as "to",
      lag(case when action not in ('withdrawn', 'lifted') then status end)
        over (partition by side, action = 'disputed' order by marked_at, position) as "from",
      (select name from account where id = marked_by) as by, reason,
      to_char(marked_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as at
    from (
      select id as position, side, action, status, marked_by, marked_at, reason
      from mark_history where student_id = $1 and date = $2
      union all
      select null, side, 'marked', status, marked_by, marked_at, reason
      from mark where student_id = $1 and date = $2) m
    order by marked_at, position) entry`;

export async function readPupilDay(
  sql: Sql,
  caller: Caller,
  pupil: Pupil,
  date: string,
): Promise<PupilDay> {
  const enrolment = enrolmentOn(pupil.enrolments, date);
  const side = sideOfCaller(caller);
  const state = await sql.lookUp(
    `select
       (select status from mark where (student_id, date, side) = ($1::uuid, $2::date, 'school')) as school_status,
       (select status from mark where (student_id, date, side) = ($1, $2, 'parent')) as parent_status,
       exists (select from mark where (student_id, date, side) = ($1, $2, $3::text) and locked) as locked,
       exists (
         select from mark where (student_id, date, side) = ($1, $2, 'school') and leave_note_id is not null) as planned,
       ${isBeingChecked('$1', '$2')} as checking, ${awaitsBus('$1', '$2', '$5')} as on_the_way,
       $3 = 'parent' and coalesce(held_until > $5::timestamptz, false) as held,
       coalesce(causes <> '["marks"]', false) as looking,
       ${closureOn('$4::uuid', '$2')} as closure,
       issue.id as issue_id, coalesce(kind = 'missing' and not accounted_for, false) as missing,
       (${HISTORY}) as history
     from (select) one left join issue on (student_id, date) = ($1, $2)`,
    [pupil.student.id, date, side, enrolment?.classId, sql.now],
  );
  if (!state) throw new Error('A query of one row gave none');
  const { onTheWay: _, ...facts } = state;
  const { locked } = state;
  const parentStatus = asParentStatus(state.parentStatus);
  const schoolStatus = shownTo(caller, state, state.closure !== null);
  const own = side === 'parent' ? parentStatus : schoolStatus;
  const day = dayOf(pupil, date);
  return {
    date,
    ...facts,
    missing: state.missing && !state.held,
    looking: state.held && state.looking,
    parentStatus,
    schoolStatus,
    history: state.history.filter((entry) => entry.side === 'parent' || !isKeptFrom(caller, state)),
    mismatch: marksDisagree({ parent: parentStatus, school: schoolStatus }),
    enrolled: Boolean(enrolment),
    canMark: STATUSES.filter((status) => enrolment && !locked && !refuseMark(caller, day, status)),
    canCorrect: STATUSES.filter(
      (status) => locked && own !== status && !refuseCorrection(caller, day, status),
    ),
  };
}

export async function readMarkHistory(
  sql: Sql,
  studentId: string,
  date: string,
): Promise<MarkEntry[]> {
  const [row] = await sql.query(HISTORY, [studentId, date]);
  return row?.history ?? [];
}

function readMarks(sql: Sql, studentId: string, from: string, to: string) {
  return sql.query(
    `select date, max(status) filter (where side = 'school') as school_status,
       max(status) filter (where side = 'parent') as parent_status,
       bool_or(side = 'school' and leave_note_id is not null) as planned,
       ${isBeingChecked('$1', 'mark.date')} as checking, ${awaitsBus('$1', 'mark.date', '$4')} as on_the_way,
       exists (select from issue where (student_id, date) = ($1, mark.date) and held_until > $4) as held
     from mark where student_id = $1 and date between $2 and $3 group by date order by date`,
    [studentId, from, to, sql.now],
  );
}
