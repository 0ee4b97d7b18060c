import { wallClock } from '#domain/days';
import type { Status } from '#domain/marks';
import { School } from '#platform/entities/schools';
import { enqueue } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { closedOn } from '../../school/calendar/closure-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { readClassHours } from '../../school/shifts/class-hours.js';
import { settleDisputes } from './disputes.js';
import { insertMarks, overwriteMark } from './mark-rows.js';
import { isMissingOn } from './mark-sql.js';
import type { Marking, PupilMark } from './marking.js';
import { removeMarks } from './planned-leave.js';

// A trip's count marks its pupils on duty. The register may arrive before it or after it.

interface Outing {
  schoolId: string;
  date: string;
  name: string;
}

interface Count {
  studentId: string;
  markedBy: string | null;
  takenAt: Date;
  /** A later count changes only a mark that still has the pupil away. */
  isFirst: boolean;
}

const isAway = (status: Status): boolean => status === 'absent' || status === 'leave';

/** By pupil: when each left on a trip that day, and when she came back. */
async function readSpells(sql: Sql, studentIds: string[], date: string) {
  const rows = await sql.query(
    `select student_id, min(observed_at) filter (where source = 'trip') as "left_at!",
       bool_or(by_name) as "by_name!", ${isMissingOn('s.student_id', '$2')} as is_missing,
       case when (array_agg(source order by observed_at desc))[1] = 'trip-return' then max(observed_at) end as back_at
     from sighting s where student_id = any($1) and date = $2 and trip_id is not null and kind = 'seen'
       and not exists (select from sighting v where (v.student_id, v.date, v.voids) = (s.student_id, s.date, s.id))
     group by student_id having bool_or(source = 'trip')`,
    [studentIds, date],
  );
  return new Map(rows.map((row) => [row.studentId, row]));
}

/** A default tick says nothing against a teacher who had already found the child's seat empty. */
function explainsAbsence(
  { leftAt, byName, backAt }: { leftAt: Date; byName: boolean; backAt: Date | null },
  takenAt: Date,
): boolean {
  return (byName || leftAt <= takenAt) && !(backAt && backAt < takenAt);
}

/** Of a register's marks that have met "on duty", the pupils whose mark gives way to a trip's. */
export async function yieldingToTrips(
  tx: Tx,
  { date, takenAt = tx.now }: Marking,
  marks: PupilMark[],
): Promise<string[]> {
  if (marks.length === 0) return [];
  const studentIds = marks.map(({ studentId }) => studentId);
  const spells = await readSpells(tx, studentIds, date);
  return marks.flatMap(({ studentId, status }) => {
    const spell = spells.get(studentId);
    return spell && (!isAway(status) || explainsAbsence(spell, takenAt)) ? studentId : [];
  });
}

/** Attendance is not taken on a closed day, on a day off or after the shift's end. */
async function inSchoolHours(tx: Tx, { schoolId, date }: Outing, counts: Count[]) {
  const { attendanceEnabled, timeZone } = await tx.em.findOneOrFail(School, schoolId);
  if (!attendanceEnabled) return [];
  const rows = await tx.query(
    `select e.student_id, e.id as enrolment_id, e.class_id,
       (select end_time from class_shift where class_id = e.class_id)
     from enrolment e
     where e.student_id = any($1) and ${enrolledOn('e', '$2')} and not ${closedOn('e.class_id', '$2')}`,
    [counts.map(({ studentId }) => studentId), date],
  );
  const hours = await readClassHours(tx, [...new Set(rows.map(({ classId }) => classId))]);
  const enrolments = new Map(rows.map((row) => [row.studentId, row]));
  return counts.flatMap(({ studentId, markedBy, takenAt, isFirst }) => {
    const row = enrolments.get(studentId);
    if (!row || !hours.isWorking(row.classId, date)) return [];
    const { day, time } = wallClock(takenAt, timeZone);
    const isOver = day > date || time >= (row.endTime ?? '24:00');
    return isOver ? [] : { ...row, markedBy, takenAt, isFirst };
  });
}

export async function markOnDuty(tx: Tx, trip: Outing, counts: Count[]): Promise<void> {
  const { schoolId, date, name: reason } = trip;
  const shared = { date, side: 'school', status: 'on-duty', reason } as const;
  const marks = (await inSchoolHours(tx, trip, counts)).map((each) => ({ ...each, ...shared }));
  const studentIds = marks.map(({ studentId }) => studentId);
  await insertMarks(tx, schoolId, marks);
  const others = await tx.query(
    `select student_id, status, coalesce(taken_at, marked_at) as taken_at, exists (
       select from mark_dispute d where (d.student_id, d.date) = (mark.student_id, $2) and settled_at is null) as is_disputed
     from mark where student_id = any($1) and date = $2 and side = 'school' and status <> 'on-duty'
     order by student_id for update`,
    [studentIds, date],
  );
  const spells = await readSpells(tx, studentIds, date);
  const replaced = others.flatMap(({ studentId, status, takenAt, isDisputed }) => {
    const [mark, spell] = [
      marks.find((each) => each.studentId === studentId),
      spells.get(studentId),
    ];
    if (!mark || !spell) return [];
    // The change of mark would end a search or a dispute, which only an answer by name may do.
    if (!spell.byName && (isDisputed || (spell.isMissing && isAway(status)))) return [];
    const givesWay = isAway(status) ? explainsAbsence(spell, takenAt) : mark.isFirst || isDisputed;
    return givesWay ? { ...mark, isDisputed } : [];
  });
  await tx.query(
    `with given as (
       select * from jsonb_to_recordset($1) as g("studentId" uuid, "markedBy" uuid, "takenAt" timestamptz)),
     kept as (
       insert into mark_history (school_id, student_id, date, side, status, marked_by, marked_at, taken_at, reason)
       select school_id, student_id, date, side, status, marked_by, marked_at, taken_at, reason
       from mark join given on (student_id, date, side) = ("studentId", $2, 'school'))
     update mark set status = 'on-duty', marked_by = "markedBy", marked_at = $3, taken_at = "takenAt",
       reason = $4, locked = true, leave_note_id = null
     from given where (student_id, date, side) = ("studentId", $2, 'school')`,
    [JSON.stringify(replaced), date, tx.now, reason],
  );
  for (const { studentId, markedBy: accountId } of replaced.filter(({ isDisputed }) => isDisputed))
    await settleDisputes(tx, { schoolId, date, side: 'school', accountId }, studentId);
  for (const classId of new Set(marks.map((each) => each.classId)))
    enqueue(tx, schoolId, 'compare', { classId, date, side: 'school' });
}

/** The counts that were taken at those times are void. The mark before theirs comes back, or none. */
export async function takeBackOnDuty(
  tx: Tx,
  { schoolId, date }: Outing,
  { studentId, classId }: { studentId: string; classId: string },
  times: Date[],
  accountId: string | null,
): Promise<void> {
  const [mark] = await tx.query(
    `select m.enrolment_id, former.status, former.taken_at from mark m
     left join lateral (
       select action, status, coalesce(taken_at, marked_at) as taken_at from mark_history
       where (student_id, date, side) = ($1, $2, 'school') and action in ('marked', 'lifted')
       order by id desc limit 1) former on former.action = 'marked'
     where (m.student_id, m.date, m.side, m.status) = ($1, $2, 'school', 'on-duty') and m.taken_at = any($3)
     for update of m`,
    [studentId, date, times],
  );
  if (!mark) return;
  const { enrolmentId, status, takenAt } = mark;
  if (!status)
    return removeMarks(tx, studentId, 'school', [{ date }], { action: 'lifted', by: accountId });
  const marking = {
    schoolId,
    date,
    side: 'school',
    accountId,
    takenAt: takenAt ?? tx.now,
  } as const;
  await overwriteMark(tx, marking, { studentId, enrolmentId, classId, status }, null, tx.now);
  enqueue(tx, schoolId, 'compare', { classId, studentId, date, side: 'school' });
}
