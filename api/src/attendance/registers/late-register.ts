import { marksDisagree } from '#domain/attendance/comparison';
import { asParentStatus } from '#domain/marks';
import type { Sql, Tx } from '#platform/sql';
import type { PupilMark } from '#core/attendance/marks/write-marks';
import { contactsOf } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { closedOn } from '#core/school/calendar/closure-sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import type { FoundClass } from '../../school/access/find-class.js';

/** How long a substitute's phone has to find a signal. */
const SUBSTITUTE_DAYS = 14;

/** A substitute whose day has passed has that class again, to hand in that day's register. */
export async function asOnThatDay(
  sql: Sql,
  caller: StaffCaller,
  classId: string,
  date: string,
): Promise<StaffCaller> {
  const { schoolId, accountId, classIds, coveredClassIds } = caller;
  if (seesClass(caller, { schoolId, classId }) && !coveredClassIds.includes(classId)) return caller;
  const covered = await sql.query(
    `select from class_teacher t join school on school.id = t.school_id
     where (t.school_id, t.account_id, t.class_id, t.only_on) = ($1, $2, $3, $4)
       and ($5::timestamptz at time zone school.time_zone)::date - t.only_on between 1 and $6`,
    [schoolId, accountId, classId, date, sql.now, SUBSTITUTE_DAYS],
  );
  return covered.length > 0
    ? { ...caller, classIds: [...classIds, classId], coveredClassIds: [] }
    : caller;
}

/** A past day raises no alarm, so the families of its absentees would otherwise hear nothing. */
export async function tellOfPastAbsences(
  tx: Tx,
  { schoolId, classId }: FoundClass,
  date: string,
  marks: PupilMark[],
): Promise<void> {
  const absences = await tx.query(
    `select m.student_id, student.name as pupil, m.status, parent.status as parent_status,
       school.name as school, school.phone as school_phone, school.approved_at is not null as approved
     from mark m
     join student on student.id = m.student_id
     join school on school.id = m.school_id
     left join mark parent on (parent.student_id, parent.date, parent.side) = (m.student_id, $2, 'parent')
     where m.student_id = any($1) and m.date = $2 and m.side = 'school'
       and m.status in ('absent', 'half-day')
       -- A mark that got here on its own day has had that day's alerts.
       and (m.marked_at at time zone school.time_zone)::date > m.date
       and not ${closedOn('$3', '$2')}
     order by m.student_id`,
    [marks.map(({ studentId }) => studentId), date, classId],
  );
  for (const { parentStatus, approved, ...facts } of absences) {
    // The comparison raises a mismatch, which has an alert of its own.
    if (marksDisagree({ parent: asParentStatus(parentStatus), school: facts.status })) continue;
    const fresh = await tx.query(
      `insert into told_once (school_id, student_id, date, what) values ($1, $2, $3, 'past-absence')
       on conflict do nothing returning student_id`,
      [schoolId, facts.studentId, date],
    );
    if (fresh.length === 0) continue;
    const guardians = await contactsOf(tx, facts.studentId, ['guardian']);
    await sendNotice(tx, { schoolId, approved }, guardians, () => ({
      type: 'past-absence',
      date,
      ...facts,
    }));
  }
}
